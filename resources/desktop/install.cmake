# What `cmake --install` and the Debian package hold. Art, levels and translations are inside the program.
include(GNUInstallDirs)
set(id app.tilecade.Tilecade)

install(TARGETS tilecade RUNTIME DESTINATION bin)
# The program looks for its modules in ../lib/tilecade.
foreach(module tilecade_audio tilecade_gamepad)
    if(TARGET ${module})
        install(TARGETS ${module} LIBRARY DESTINATION lib/tilecade)
    endif()
endforeach()
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tilecade)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tilecade)

if(UNIX AND NOT APPLE)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES resources/icons/tilecade.svg RENAME ${id}.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/tilecade.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tilecade)
set(CPACK_PACKAGE_CONTACT "The Tilecade developers" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five grid games and an editor that proves levels winnable")
set(CPACK_PACKAGE_DESCRIPTION "A coins-and-lava platformer with a level editor that tells you, while you
draw, whether the level can be won. Adventure, Bomber, Snake and Blocks
share its engine and editor.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not seen by dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-open-sans, fonts-dejavu-core")
include(CPack)
