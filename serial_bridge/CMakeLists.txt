pkg_check_modules(serialport REQUIRED IMPORTED_TARGET libserialport)

folder_library(serial_bridge serial_bridge)
target_link_libraries(serial_bridge PUBLIC firmware fmt::fmt PRIVATE PkgConfig::serialport)
