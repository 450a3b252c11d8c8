# KDE syntax-highlighting is linked where the system has its Qt 6 build. The Qt 5 build cannot share a process with
# Qt 6, so elsewhere its command-line tool is run instead, if it is there at run time.
find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    message(STATUS "Source highlighting: KF6::SyntaxHighlighting ${KF6SyntaxHighlighting_VERSION}")
    target_sources(propscope-ui PRIVATE ${PROJECT_SOURCE_DIR}/ui/widgets/highlighters/LinkedHighlighter.cpp)
    target_link_libraries(propscope-ui PRIVATE KF6::SyntaxHighlighting)
else()
    message(STATUS "Source highlighting: the kate-syntax-highlighter tool")
    target_sources(propscope-ui PRIVATE ${PROJECT_SOURCE_DIR}/ui/widgets/highlighters/ToolHighlighter.cpp)
endif()
