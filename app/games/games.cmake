# Adds the folder games/GAME, whose HEADER declares CLASS: a GameMenu with a static isNeededFor(level).
macro(tilecade_add_menu game header class)
    tilecade_layers_of(shared_layers tilecade_app)
    tilecade_add_layers(tilecade_app FOLDERS games/${game} USES_PRIVATELY layer_${game}_view)
    # No later folder may include it.
    set_property(TARGET tilecade_app PROPERTY TILECADE_LAYERS ${shared_layers})
    string(APPEND menu_includes "#include \"games/${game}/${header}\"\n")
    string(APPEND menu_rows "MenuType::of<${class}>(), ")
endmacro()

# The games that have a set-up menu. Any other simply starts.
tilecade_add_menu(snake snake_menu.h SnakeMenu)
tilecade_add_menu(blocks blocks_menu.h BlocksMenu)
tilecade_add_menu(bomber battle_menu.h BattleMenu)
tilecade_add_menu(adventure adventure_menu.h AdventureMenu)

configure_file(games/menu_table.cpp.in menu_table.cpp @ONLY)
target_sources(tilecade_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/menu_table.cpp)
