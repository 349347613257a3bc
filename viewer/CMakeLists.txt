find_package(assimp REQUIRED)
find_package(glm REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

folder_library(viewer_scene viewer/scene)
compile_in_batches(viewer_scene)
target_link_libraries(viewer_scene
  PUBLIC twin_lab glm::glm
  PRIVATE assimp::assimp pugixml::pugixml PkgConfig::stb)

add_subdirectory(render)
add_subdirectory(panels)
