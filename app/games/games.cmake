# Adds the folder games/GAME, whose HEADER declares CLASS: a GameMenu with a static isNeededFor(level).
macro(tilecade_add_menu game header class)
    tilecade_add_folders(tilecade_app games/${game})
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
