find_package(glfw3 REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(openal REQUIRED openal)

set(font_folders /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/fork-awesome)
find_file(TEXT_FONT Inter-Medium.otf PATHS ${font_folders} REQUIRED)
find_file(STRONG_FONT Inter-Bold.otf PATHS ${font_folders} REQUIRED)
find_file(ICON_FONT forkawesome-webfont.ttf PATHS ${font_folders} REQUIRED)

folder_library(viewer_panels viewer/panels)
compile_in_batches(viewer_panels)
# It takes the shortcuts' short names into its namespace.
set_source_files_properties(shortcuts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# OpenGL is declared by epoxy alone.
target_compile_definitions(viewer_panels PRIVATE GLFW_INCLUDE_NONE)
set_source_files_properties(theme.cpp PROPERTIES COMPILE_DEFINITIONS
  "TEXT_FONT=\"${TEXT_FONT}\";STRONG_FONT=\"${STRONG_FONT}\";ICON_FONT=\"${ICON_FONT}\"")
set_source_files_properties(loudspeaker.cpp PROPERTIES INCLUDE_DIRECTORIES "${openal_INCLUDE_DIRS}")
target_link_libraries(viewer_panels
  PUBLIC viewer_render PkgConfig::imgui
  PRIVATE fmt::fmt glfw tomlplusplus::tomlplusplus ${openal_LINK_LIBRARIES} ${CMAKE_DL_LIBS})
