# Adds the folder GAME, with GAME_kind.h for its rules and view/GAME_art.h for its art.
# Further arguments name the earlier games that it builds on.
macro(tilecade_add_game game)
    set(bases ${ARGN})
    list(TRANSFORM bases REPLACE .+ layer_\\0_view OUTPUT_VARIABLE base_views)
    list(TRANSFORM bases PREPEND layer_)
    tilecade_add_engine_layer(${game} tilecade_engine USES layer_search ${bases})
    tilecade_add_engine_layer(${game}/view tilecade_render USES layer_${game} layer_render ${base_views})
    list(APPEND games ${game})
endmacro()

# The one list of built-in games, in the order in which every screen shows them.
tilecade_add_game(platformer)
tilecade_add_game(adventure platformer)
tilecade_add_game(bomber)
tilecade_add_game(snake)
tilecade_add_game(blocks)

# Fills in a source file with a header and an entry for each game. \0 stands for the game.
function(tilecade_list_games library source header entry)
    list(TRANSFORM games REPLACE .+ "#include \"${header}\"\n" OUTPUT_VARIABLE includes)
    list(TRANSFORM games REPLACE .+ ${entry} OUTPUT_VARIABLE entries)
    list(JOIN includes "" includes)
    list(JOIN entries ", " entries)
    configure_file(games/${source}.in ${source} @ONLY)
    target_sources(${library} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${source})
    target_include_directories(${library} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

tilecade_list_games(tilecade_engine built_in_games.cpp [[\0/\0_kind.h]] [[&\0Kind()]])
tilecade_list_games(tilecade_render built_in_art.cpp [[\0/view/\0_art.h]] [[&\0Art()]])
