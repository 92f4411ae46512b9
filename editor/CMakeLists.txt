# The widget kit, which the program's screens use too.
add_library(tilecade_ui STATIC)
tilecade_export(tilecade_ui AS Ui COMPONENT Program)
tilecade_add_layers(tilecade_ui FOLDERS ui USES tilecade_render Qt6::Widgets Qt6::Concurrent)
target_include_directories(tilecade_ui PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(tilecade_ui PRIVATE Qt6::Svg)
set_target_properties(tilecade_ui PROPERTIES AUTOMOC ON)

add_library(tilecade_editor STATIC)
tilecade_export(tilecade_editor AS Editor COMPONENT Program)
tilecade_add_layers(tilecade_editor FOLDERS document tools analysis canvas panels files window
    USES tilecade_ui tilecade_sharing)
set_target_properties(tilecade_editor PROPERTIES AUTOMOC ON)
