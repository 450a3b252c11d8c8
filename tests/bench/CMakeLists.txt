add_executable(propscope-generate-project GenerateProject.cpp)
target_link_libraries(propscope-generate-project PRIVATE propscope-test-support)

add_executable(propscope-generate-assets GenerateAssets.cpp)
target_link_libraries(propscope-generate-assets PRIVATE propscope-test-support)

add_executable(propscope-window-bench WindowBench.cpp)
target_link_libraries(propscope-window-bench PRIVATE propscope-ui Qt6::Test)

add_executable(propscope-workspace-bench WorkspaceBench.cpp)
target_link_libraries(propscope-workspace-bench PRIVATE propscope-core)

if(NOT MSVC)
    # The linker would prefer these files' unoptimised copies of inline functions to the libraries' own.
    target_compile_options(propscope-window-bench PRIVATE $<$<CONFIG:Release>:-O2>)
    target_compile_options(propscope-workspace-bench PRIVATE $<$<CONFIG:Release>:-O2>)
endif()
