add_subdirectory(cli)

add_executable(propscope WIN32 WindowMain.cpp)
target_link_libraries(propscope PRIVATE propscope-ui)

add_executable(propscope-cli CliMain.cpp)
target_link_libraries(propscope-cli PRIVATE propscope-commands)
