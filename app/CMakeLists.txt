add_subdirectory(cli)

add_executable(propscope WIN32 MACOSX_BUNDLE WindowMain.cpp)
target_link_libraries(propscope PRIVATE propscope-ui)
propscope_add_windows_resources(propscope "Propscope")

add_executable(propscope-cli CliMain.cpp)
target_link_libraries(propscope-cli PRIVATE propscope-commands)
propscope_add_windows_resources(propscope-cli "Propscope command line")
