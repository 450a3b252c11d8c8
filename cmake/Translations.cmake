# Found as programs, since the LinguistTools package would bring in all of Qt's tools.
find_program(LRELEASE_PROGRAM NAMES lrelease lrelease-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
find_program(LUPDATE_PROGRAM NAMES lupdate lupdate-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/i18n/*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND ${LRELEASE_PROGRAM} -silent ${catalogue} -qm ${compiled}
                       DEPENDS ${catalogue} VERBATIM)
    qt_add_resources(propscope-ui ${name} PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endforeach()

# Phrase("id", "text") has the shape of QT_TRANSLATE_NOOP, with the id as the context.
add_custom_target(update-translations
    COMMAND ${LUPDATE_PROGRAM} -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=Phrase
            -I . app core ui -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
