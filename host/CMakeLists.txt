find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

folder_library(host host)
compile_in_batches(host)
target_compile_definitions(host PRIVATE RALLYTWIN_VERSION="${PROJECT_VERSION}")
target_include_directories(host SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
# Left to itself, Asio chooses its allocator by which header a file includes first, and so mixes two.
target_compile_definitions(host PRIVATE ASIO_HAS_STD_ALIGNED_ALLOC)
target_link_libraries(host
  PUBLIC serial_bridge Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml tomlplusplus::tomlplusplus
          ZLIB::ZLIB PkgConfig::zstd PkgConfig::stb)

# The program looks for its data in `share/rallytwin` beside it, or one folder up.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/rallytwin)
foreach(folder assets shaders)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/rallytwin/${folder}
       SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_BINARY_DIR}/firmware ${PROJECT_BINARY_DIR}/share/rallytwin/firmware SYMBOLIC)
