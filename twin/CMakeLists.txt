folder_library(twin_world twin/world)
target_link_libraries(twin_world PUBLIC firmware)

folder_library(twin_lab twin/lab)
target_link_libraries(twin_lab PUBLIC twin_world host)
