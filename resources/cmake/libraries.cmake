# How a library gets into the CMake package. package.cmake installs the rest of it.
set(TILECADE_INCLUDE_DIR ${CMAKE_INSTALL_INCLUDEDIR}/tilecade)

# Offers a static library as Tilecade::AS, both here and from a COMPONENT of find_package(Tilecade).
function(tilecade_export target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "AS;COMPONENT" "")
    add_library(Tilecade::${arg_AS} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${arg_AS} TILECADE_EXPORT_SET Tilecade${arg_COMPONENT})
    install(TARGETS ${target} EXPORT Tilecade${arg_COMPONENT} ARCHIVE COMPONENT Development)
endfunction()

# qt_add_resources() for an exported library. A static link would drop the resources, so Qt puts them in an object
# file that is linked into every program. That file has to be installed too.
function(tilecade_add_resources target name)
    # The name becomes a symbol, which must not clash with those of a program's own resources.
    qt_add_resources(${target} tilecade_${name} ${ARGN} OUTPUT_TARGETS initializers)
    get_target_property(export_set ${target} TILECADE_EXPORT_SET)
    install(TARGETS ${initializers} EXPORT ${export_set}
        OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/tilecade COMPONENT Development)
endfunction()
