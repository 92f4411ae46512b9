# What players need: the install component Runtime, which is all that the Debian package holds. Art, levels and
# translations are inside the program.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Runtime)
set(id app.tilecade.Tilecade)

install(TARGETS tilecade RUNTIME DESTINATION bin)
# The program looks for its modules in ../lib/tilecade/modules. One folder higher, CPack would take them for
# public libraries and call ldconfig.
foreach(module tilecade_audio tilecade_gamepad)
    if(TARGET ${module})
        install(TARGETS ${module} LIBRARY DESTINATION lib/tilecade/modules)
    endif()
endforeach()
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tilecade)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tilecade PATTERN example-game EXCLUDE)

# Installs a text file as NAME.gz, with its @VARIABLES@ filled in. CMake's own gzip would store the time.
function(tilecade_install_compressed name destination)
    set(copy ${PROJECT_BINARY_DIR}/desktop/${name})
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${name} ${copy} @ONLY)
    execute_process(COMMAND gzip -9nc ${copy} OUTPUT_FILE ${copy}.gz COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${copy}.gz DESTINATION ${destination})
endfunction()

set(CPACK_PACKAGE_CONTACT "The Tilecade developers" CACHE STRING "The package's maintainer, as Name <address>")
# A package must give an address. No mail can reach one that ends in .invalid.
if(NOT CPACK_PACKAGE_CONTACT MATCHES "@")
    string(APPEND CPACK_PACKAGE_CONTACT " <maintainer@tilecade.invalid>")
endif()

if(UNIX AND NOT APPLE)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES resources/icons/tilecade.svg RENAME ${id}.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    tilecade_install_compressed(tilecade.6 ${CMAKE_INSTALL_MANDIR}/man6)
    tilecade_install_compressed(changelog ${CMAKE_INSTALL_DATADIR}/doc/tilecade)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Runtime /)
set(CPACK_PACKAGE_NAME tilecade)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five grid games and an editor that proves levels winnable")
set(CPACK_PACKAGE_DESCRIPTION "A coins-and-lava platformer with a level editor that tells you, while you
draw, whether the level can be won. Adventure, Bomber, Snake and Blocks
share its engine and editor.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# A package in the section "games" must use /usr/games, which is not on the PATH of root or of a service.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not seen by dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-open-sans, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
