find_package(nlohmann_json REQUIRED)
pkg_check_modules(nlopt REQUIRED IMPORTED_TARGET nlopt)

folder_library(twin_world twin/world)
target_link_libraries(twin_world PUBLIC firmware)
target_compile_options(twin_world PRIVATE -fno-tree-vectorize)  # as for the firmware

folder_library(chip_channel twin/chips/channel)
target_link_libraries(chip_channel PUBLIC twin_world)

# Unicorn is linked into this one program and its tests, never into rallytwin.
if(with_chips)
  pkg_check_modules(unicorn REQUIRED IMPORTED_TARGET unicorn)
  folder_library(twin_chips twin/chips EXCLUDE "/twin/chips/(channel/|main\\.cpp$)")
  target_link_libraries(twin_chips PUBLIC chip_channel PRIVATE PkgConfig::unicorn fmt::fmt)
  add_executable(rallytwin_chips chips/main.cpp)
  target_link_libraries(rallytwin_chips PRIVATE twin_chips)
  set_target_properties(rallytwin_chips PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/rallytwin)
  add_dependencies(rallytwin_chips arm_images)
endif()

folder_library(twin_lab twin/lab)
compile_in_batches(twin_lab)
target_link_libraries(twin_lab PUBLIC twin_world host)
target_link_libraries(twin_lab
  PRIVATE chip_channel nlohmann_json::nlohmann_json PkgConfig::nlopt Threads::Threads)
target_include_directories(twin_lab SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
target_compile_definitions(twin_lab PRIVATE ASIO_HAS_STD_ALIGNED_ALLOC)  # as for host
