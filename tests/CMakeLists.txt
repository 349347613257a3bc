find_package(GTest REQUIRED)
include(GoogleTest)

set(RALLYTWIN_TEST_TIMEOUT_S 300 CACHE STRING "The longest that one test may take")

add_library(test_support INTERFACE)
target_link_libraries(test_support INTERFACE GTest::gmock GTest::gtest_main)
configure_file(support/places.hpp.in generated/tests/support/places.hpp @ONLY)
include_directories(${CMAKE_CURRENT_BINARY_DIR}/generated)

# One test program for each folder of tests, linked with the libraries that follow its name.
function(folder_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_tests ${sources} support/scratch_data_home.cpp)
  # Test bodies gain nothing from optimisation, and compile three times faster without.
  target_compile_options(${folder}_tests PRIVATE -O0)
  compile_in_batches(${folder}_tests)
  expose_folder(${folder}_tests tests/${folder})
  target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST
                       PROPERTIES TIMEOUT ${RALLYTWIN_TEST_TIMEOUT_S})
endfunction()

folder_tests(firmware firmware)
folder_tests(serial_bridge serial_bridge)
folder_tests(host host)
folder_tests(twin twin_lab)

# The emulator by itself, and whole matches on it through its link.
folder_tests(chips twin_chips serial_bridge)
folder_tests(chip_matches twin_lab)
add_dependencies(chips_tests rallytwin_chips)
add_dependencies(chip_matches_tests rallytwin_chips)

find_program(GHDL ghdl REQUIRED)
add_test(NAME TileCpld.LatchesAndSwitches
  COMMAND ${GHDL} -c --std=08 ${PROJECT_SOURCE_DIR}/firmware/chips/cpld/tile_cpld.vhd
          ${CMAKE_CURRENT_SOURCE_DIR}/cpld/tile_cpld_test.vhd -r tile_cpld_test
          --assert-level=error --ieee-asserts=disable-at-0)

add_executable(make_fuzz_seeds fuzz/make_seeds.cpp)
expose_folder(make_fuzz_seeds tests/fuzz)
target_link_libraries(make_fuzz_seeds PRIVATE twin_lab)

if(RALLYTWIN_VIEWER)
  find_package(pugixml REQUIRED)
  folder_tests(viewer viewer_scene viewer_render viewer_panels pugixml::pugixml)

  find_package(nlohmann_json REQUIRED)
  folder_tests(end_to_end host twin_lab viewer_panels nlohmann_json::nlohmann_json)
  add_dependencies(end_to_end_tests rallytwin rallytwin_chips)

  add_library(keep_libraries OBJECT sanitizers/keep_libraries.cpp)
  if(CMAKE_CXX_FLAGS_RELEASE MATCHES -fsanitize=)
    foreach(program rallytwin viewer_tests)
      target_link_libraries(${program} PRIVATE keep_libraries)
    endforeach()
  endif()
endif()
