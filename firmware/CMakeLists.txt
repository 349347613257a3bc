folder_library(firmware firmware EXCLUDE "/firmware/chips/")
# Its records are written a byte at a time, and a vector that then loads one has to wait for them.
target_compile_options(firmware PRIVATE -fno-exceptions -fno-tree-vectorize)
set_source_files_properties(robot/robot_firmware.cpp PROPERTIES COMPILE_DEFINITIONS
  "FIRMWARE_VERSION=${firmware_version}")
