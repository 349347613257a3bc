cmake_minimum_required(VERSION 3.25)
project(rallytwin VERSION 0.1.0 LANGUAGES CXX)

option(RALLYTWIN_VIEWER "Build the window and the picture export" ON)
option(RALLYTWIN_CHIPS "Build the firmware images and their emulator" OFF)
option(RALLYTWIN_TESTS "Build the tests" OFF)
option(RALLYTWIN_BATCHES "Compile the files of a folder several at a time" ON)
option(RALLYTWIN_BENCH "Build the benchmarks and their peers" OFF)
option(RALLYTWIN_FUZZ "Build the fuzzers; use the preset fuzz" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow
  # Settings structs are filled by name, and the rest keep their defaults.
  -Wno-missing-field-initializers
  # Fused multiply-add would make a seed's physics differ between processors.
  -ffp-contract=off)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
include(cmake/folders.cmake)

string(REPLACE "." "," firmware_version ${PROJECT_VERSION})
add_subdirectory(firmware)
if(RALLYTWIN_CHIPS OR RALLYTWIN_TESTS OR RALLYTWIN_BENCH)
  set(with_chips ON)
  include(cmake/arm_images.cmake)
endif()
add_subdirectory(serial_bridge)
add_subdirectory(host)
add_subdirectory(twin)
if(RALLYTWIN_VIEWER)
  add_subdirectory(viewer)
endif()
add_subdirectory(cli)
include(cmake/install/install.cmake)
if(RALLYTWIN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(RALLYTWIN_BENCH)
  add_subdirectory(tests/bench)
endif()
if(RALLYTWIN_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
