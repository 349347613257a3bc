# libFuzzer targets, for the preset `fuzz`. Each compiles only the folders that it needs.
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_library(fuzz_support INTERFACE)
target_include_directories(fuzz_support INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(fuzz_support INTERFACE RALLYTWIN_VERSION="${PROJECT_VERSION}")
target_link_libraries(fuzz_support INTERFACE
  fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml tomlplusplus::tomlplusplus ZLIB::ZLIB
  PkgConfig::zstd)

add_custom_target(fuzzers)

# fuzz_NAME, from NAME.cpp and the sources that the patterns after it match.
function(fuzzer name)
  add_executable(fuzz_${name} ${name}.cpp)
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
  foreach(pattern ${ARGN})
    string(MAKE_C_IDENTIFIER fuzzed_${pattern} part)
    if(NOT TARGET ${part})
      file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${pattern}.cpp)
      add_library(${part} STATIC ${sources})
      target_link_libraries(${part} PRIVATE fuzz_support)
      # Or clang-tidy would check them twice.
      set_target_properties(${part} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    endif()
    list(APPEND parts ${part})
  endforeach()
  target_link_libraries(fuzz_${name} PRIVATE "$<LINK_GROUP:RESCAN,${parts}>" fuzz_support)
endfunction()

set(boards host/board/* host/files/* firmware/rules/*)
set(frames ${boards} host/telemetry/* host/forecast/* firmware/traffic/routes firmware/link/serial_frame)
fuzzer(frames ${frames})
fuzzer(boards ${boards})
fuzzer(scenarios ${boards} host/telemetry/*)
fuzzer(recordings ${frames} host/recording/* host/match/* host/bots/weights
  host/parameters/settings_file)
