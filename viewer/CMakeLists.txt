find_package(assimp REQUIRED)
find_package(glm REQUIRED)

folder_library(viewer_scene viewer/scene)
target_link_libraries(viewer_scene PUBLIC twin_lab glm::glm PRIVATE assimp::assimp)

add_subdirectory(render)
add_subdirectory(panels)
