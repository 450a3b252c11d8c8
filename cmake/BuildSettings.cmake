set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(${CMAKE_CURRENT_LIST_DIR}/WindowsResources.cmake)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${PROPSCOPE_WERROR}>:/WX>)
else()
    # Designated initialisers leave out fields on purpose.
    add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                        $<$<BOOL:${PROPSCOPE_WERROR}>:-Werror>)
endif()
if(NOT MSVC AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # The lexer counts lines with it. Every processor that can run Unreal Editor has this instruction.
    add_compile_options(-mpopcnt)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # One misfires on unity builds; GCC 12 raises the other inside std::string (GCC bug 105329).
    add_compile_options(-Wno-subobject-linkage -Wno-restrict)
    # Qt asks for -fPIC, under which GCC would inline no function that another library could replace.
    add_compile_options($<$<NOT:$<CONFIG:Debug>>:-fno-semantic-interposition>)
endif()

if(PROPSCOPE_SANITIZERS)
    add_compile_options(-fsanitize=${PROPSCOPE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${PROPSCOPE_SANITIZERS})
endif()

# Adds every source below FOLDER to TARGET, each folder as one unity unit. Names in anonymous namespaces must
# therefore be unique within a folder.
function(propscope_add_folder target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "EXCLUDE" "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
    if(arg_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
    endif()
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH parent)
        string(MAKE_C_IDENTIFIER "in_${parent}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PROPSCOPE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Embeds every file below resources/FOLDER as :/FOLDER/..., uncompressed so that it can be read in place.
# Format 1 holds no file times, so a compiler cache knows the result again.
function(propscope_embed target folder)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${base}/${folder}/*)
    if(files)
        qt_add_resources(${target} ${folder} PREFIX / BASE ${base} FILES ${files} OPTIONS --no-compress --format-version 1)
    endif()
endfunction()
