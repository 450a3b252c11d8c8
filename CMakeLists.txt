cmake_minimum_required(VERSION 3.25)
project(Propscope VERSION 0.1.0 DESCRIPTION "Inspector for Unreal Engine properties" LANGUAGES CXX)

option(PROPSCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(PROPSCOPE_UNITY "Compile each folder as one unit, which is several times faster" ON)
option(PROPSCOPE_BUILD_TESTS "Build the test suites" ON)
option(PROPSCOPE_FUZZ "Link the libFuzzer targets; needs clang" OFF)
set(PROPSCOPE_SANITIZERS "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

include(cmake/BuildSettings.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/Packaging.cmake)

if(PROPSCOPE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
