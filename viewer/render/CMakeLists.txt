pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

folder_library(viewer_render viewer/render)
compile_in_batches(viewer_render)
target_link_libraries(viewer_render PUBLIC viewer_scene PkgConfig::epoxy PRIVATE PkgConfig::stb)
