pkg_check_modules(nlopt REQUIRED IMPORTED_TARGET nlopt)

folder_library(twin_world twin/world)
target_link_libraries(twin_world PUBLIC firmware)

folder_library(twin_lab twin/lab)
target_link_libraries(twin_lab PUBLIC twin_world host)
target_link_libraries(twin_lab PRIVATE PkgConfig::nlopt Threads::Threads)
target_include_directories(twin_lab SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
