# How folders become targets, and which of them may include which.

# Adds every source and header in some folders to a target. The release preset compiles each folder as one
# unit and the lint preset each target, so names in unnamed namespaces must differ within a library.
function(tilecade_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${files})
        string(MAKE_C_IDENTIFIER "UnifiedSource_${folder}" group)
        if(TILECADE_LINT)
            set(group UnifiedSource_${target})
        endif()
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    # CMake 3.25 does not run moc again when a file is merely added.
    get_target_property(sources ${target} SOURCES)
    file(CONFIGURE OUTPUT ${target}_sources.txt CONTENT "${sources}")
    set_target_properties(${target} PROPERTIES AUTOGEN_TARGET_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.txt)
endfunction()

# Adds FOLDERS, lowest first, and links what they use. A folder may include the target's earlier folders and the
# layers of the targets in USES. Those in USES_PRIVATELY are for these folders alone, and not for later ones.
function(tilecade_add_layers target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES;USES_PRIVATELY")
    tilecade_add_folders(${target} ${arg_FOLDERS})
    set_property(GLOBAL APPEND PROPERTY TILECADE_ALL_LAYERS ${arg_FOLDERS})
    target_link_libraries(${target} PUBLIC ${arg_USES})
    tilecade_expose_layers(${target} ${arg_USES})
    tilecade_layers_of(private ${arg_USES_PRIVATELY})
    foreach(folder IN LISTS arg_FOLDERS)
        set_property(TARGET ${target} APPEND PROPERTY TILECADE_LAYERS ${folder})
        tilecade_layers_of(allowed ${target})
        tilecade_restrict_includes(${folder} ${allowed} ${private})
    endforeach()
endfunction()

# Has the build check that a folder includes from no layers but those that follow it.
function(tilecade_restrict_includes folder)
    list(JOIN ARGN " " allowed)
    set_property(GLOBAL APPEND_STRING PROPERTY TILECADE_INCLUDE_RULES
        "check_folder([[${CMAKE_CURRENT_SOURCE_DIR}/${folder}]] ${allowed})\n")
    file(GLOB files ${folder}/*.cpp ${folder}/*.h)
    set_property(GLOBAL APPEND PROPERTY TILECADE_LAYERED_FILES ${files})
endfunction()

# Lets those who use a target include the layers of some others.
function(tilecade_expose_layers target)
    tilecade_layers_of(layers ${ARGN})
    set_property(TARGET ${target} APPEND PROPERTY TILECADE_LAYERS ${layers})
endfunction()

function(tilecade_layers_of result)
    set(layers "")
    foreach(target IN LISTS ARGN)
        get_property(own TARGET ${target} PROPERTY TILECADE_LAYERS) # An error unless it was declared earlier.
        list(APPEND layers ${own})
    endforeach()
    list(REMOVE_DUPLICATES layers)
    set(${result} ${layers} PARENT_SCOPE)
endfunction()

# Makes a wrong include fail the build of a target. Call it after the last layer.
function(tilecade_check_includes target)
    get_property(rules GLOBAL PROPERTY TILECADE_INCLUDE_RULES)
    get_property(files GLOBAL PROPERTY TILECADE_LAYERED_FILES)
    get_property(layers GLOBAL PROPERTY TILECADE_ALL_LAYERS)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
    file(CONFIGURE OUTPUT include_rules.cmake CONTENT "set(all_layers ${layers})\n${rules}" @ONLY)
    add_custom_command(OUTPUT includes_checked
        COMMAND ${CMAKE_COMMAND} -DRULES=include_rules.cmake -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch includes_checked
        DEPENDS ${files} ${script} ${CMAKE_CURRENT_BINARY_DIR}/include_rules.cmake
        COMMENT "Checking the includes" VERBATIM)
    add_custom_target(check_includes DEPENDS includes_checked)
    add_dependencies(${target} check_includes)
endfunction()
