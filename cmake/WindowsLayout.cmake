# One folder that runs wherever it is put: the programs, and beside them all that they load.
set(CMAKE_INSTALL_BINDIR .)
set(CMAKE_INSTALL_DOCDIR .)

install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QWindowsIntegrationPlugin DESTINATION plugins/platforms)
install(FILES packaging/windows/qt.conf DESTINATION .)
find_path(PROPSCOPE_QT_TRANSLATIONS qtbase_ja.qm HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
          PATHS /usr/share/qt6/translations NO_CMAKE_FIND_ROOT_PATH REQUIRED)
install(FILES ${PROPSCOPE_QT_TRANSLATIONS}/qtbase_ja.qm ${PROPSCOPE_QT_TRANSLATIONS}/qtbase_zh_CN.qm
        DESTINATION translations)

if(MSVC)
    # vcpkg copies the libraries itself, under X_VCPKG_APPLOCAL_DEPS_INSTALL.
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
    file(GLOB licences RELATIVE ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share
         ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright)
    foreach(licence IN LISTS licences)
        cmake_path(GET licence PARENT_PATH port)
        install(FILES ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/${licence} DESTINATION licences
                RENAME ${port}.txt)
    endforeach()
else()
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets DESTINATION .)
    foreach(library libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library} OUTPUT_VARIABLE path
                        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        install(PROGRAMS ${path} DESTINATION .)
    endforeach()
endif()
