find_package(Qt6 REQUIRED COMPONENTS Test)

# Test code gains nothing from optimisation, and compiles several times faster without it.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

add_library(propscope-test-support STATIC)
propscope_add_folder(propscope-test-support support)
target_link_libraries(propscope-test-support PUBLIC propscope-core Qt6::Test)
set_source_files_properties(support/TestData.cpp PROPERTIES
    COMPILE_DEFINITIONS PROPSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program holds all the suites of a folder, since linking one each would take longer than running them.
function(propscope_add_suites target folder)
    add_executable(${target})
    propscope_add_folder(${target} ${folder})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE propscope-test-support ${ARGN})
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    foreach(file IN LISTS suites)
        cmake_path(GET file STEM suite)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 300)
    endforeach()
endfunction()

propscope_add_suites(propscope-core-tests core propscope-commands)
propscope_add_suites(propscope-ui-tests ui propscope-ui)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
    # Qt's own QTRY_ macros narrow a duration.
    target_compile_options(propscope-core-tests PRIVATE -Wno-conversion)
    target_compile_options(propscope-ui-tests PRIVATE -Wno-conversion)
endif()

option(PROPSCOPE_BROWSER_TESTS "Drive the HTML report in Chromium; run scripts/node-tools first" OFF)
if(PROPSCOPE_BROWSER_TESTS)
    add_test(NAME BrowserTest COMMAND node --test report.test.js search.test.js
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/browser)
    set_tests_properties(BrowserTest PROPERTIES ENVIRONMENT PROPSCOPE_CLI=$<TARGET_FILE:propscope-cli> TIMEOUT 600)
endif()

add_subdirectory(fuzz)
add_subdirectory(bench)
