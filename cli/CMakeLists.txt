find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

if(RALLYTWIN_VIEWER)
  folder_library(cli cli EXCLUDE "/(main|display_none)\\.cpp$")
  target_link_libraries(cli PRIVATE viewer_panels viewer_render)
else()
  folder_library(cli cli EXCLUDE "/(main|display_viewer)\\.cpp$")
endif()
compile_in_batches(cli)
target_compile_definitions(cli PRIVATE RALLYTWIN_VERSION="${PROJECT_VERSION}")
target_link_libraries(cli PUBLIC twin_lab PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
# Parsing arguments takes no time either way, and CLI11 compiles far faster like this.
set_source_files_properties(arguments.cpp board_arguments.cpp job_arguments.cpp shared_options.cpp
                            tuning_arguments.cpp usage.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(rallytwin main.cpp)
target_link_libraries(rallytwin PRIVATE cli)
set_target_properties(rallytwin PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
