folder_library(firmware firmware EXCLUDE "/firmware/chips/")
target_compile_options(firmware PRIVATE -fno-exceptions)
set_source_files_properties(robot/robot_firmware.cpp PROPERTIES COMPILE_DEFINITIONS
  "FIRMWARE_VERSION=${firmware_version}")
