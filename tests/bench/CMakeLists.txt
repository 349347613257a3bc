find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
# Enki's own CMake file is made for its Qt viewer, which we do not need.
find_library(ENKI_LIBRARY enki REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT RALLYTWIN_VIEWER)
  list(FILTER sources EXCLUDE REGEX "/(render|osg)_[^/]*$")
endif()

add_executable(rallytwin_bench ${sources})
set_target_properties(rallytwin_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(rallytwin_bench rallytwin_chips)
expose_folder(rallytwin_bench tests/bench)
target_link_libraries(rallytwin_bench PRIVATE
  twin_lab CLI11::CLI11 nlohmann_json::nlohmann_json ${ENKI_LIBRARY})

if(RALLYTWIN_VIEWER)
  find_package(glfw3 REQUIRED)
  find_package(OpenGL REQUIRED)
  find_package(OpenSceneGraph REQUIRED COMPONENTS osgUtil osgViewer osgShadow)
  target_link_libraries(rallytwin_bench PRIVATE
    viewer_panels glfw OpenGL::GL ${OPENSCENEGRAPH_LIBRARIES})
endif()
