add_library(propscope-commands STATIC)
propscope_add_folder(propscope-commands ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(propscope-commands PUBLIC propscope-core)
