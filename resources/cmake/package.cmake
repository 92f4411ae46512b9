# What other programs build on: the install component Development, which find_package(Tilecade) reads.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Development)

# engine/games holds no header, but engine/compat/games does.
install(DIRECTORY engine/ DESTINATION ${TILECADE_INCLUDE_DIR}
    FILES_MATCHING PATTERN *.h REGEX /engine/games$ EXCLUDE)
install(FILES app/cli/program.h DESTINATION ${TILECADE_INCLUDE_DIR}/cli)
# As source, so that building Tilecade needs no Qt Test.
install(FILES tests/conformance/conformance.h tests/conformance/conformance.cpp
    DESTINATION ${TILECADE_INCLUDE_DIR}/conformance)
install(DIRECTORY docs/example-game DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tilecade)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Tilecade)
foreach(component Engine Render Program)
    install(EXPORT Tilecade${component} NAMESPACE Tilecade:: DESTINATION ${package_dir})
endforeach()
configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/TilecadeConfig.cmake.in package/TilecadeConfig.cmake
    INSTALL_DESTINATION ${package_dir} PATH_VARS TILECADE_INCLUDE_DIR NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(package/TilecadeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/TilecadeConfig.cmake
    ${PROJECT_BINARY_DIR}/package/TilecadeConfigVersion.cmake ${CMAKE_CURRENT_LIST_DIR}/FindENet.cmake
    ${CMAKE_CURRENT_LIST_DIR}/FindZstd.cmake
    DESTINATION ${package_dir})
