folder_library(firmware firmware EXCLUDE "/firmware/chips/")
target_compile_options(firmware PRIVATE -fno-exceptions)
