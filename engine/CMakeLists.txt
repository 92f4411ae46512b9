# The layers, lowest first. Their objects go into two libraries: tilecade_engine needs only QtCore, and
# tilecade_render draws with QtGui.
add_library(tilecade_engine STATIC)
tilecade_export(tilecade_engine AS Engine COMPONENT Engine)
target_include_directories(tilecade_engine INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR};${CMAKE_CURRENT_SOURCE_DIR}/compat>"
    "$<INSTALL_INTERFACE:${TILECADE_INCLUDE_DIR};${TILECADE_INCLUDE_DIR}/compat>")
target_link_libraries(tilecade_engine PUBLIC Qt6::Core)
# Some rules are inline, so whoever includes them must round as the engine does.
target_compile_features(tilecade_engine INTERFACE cxx_std_20)
target_compile_options(tilecade_engine INTERFACE
    "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:$<INSTALL_INTERFACE:-fno-fast-math>;-ffp-contract=off>"
    "$<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/utf-8;/fp:precise>")

add_library(tilecade_render STATIC)
tilecade_export(tilecade_render AS Render COMPONENT Render)
target_link_libraries(tilecade_render PUBLIC tilecade_engine Qt6::Gui PRIVATE Qt6::Svg)
file(GLOB art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/art/*.svg ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
tilecade_add_resources(tilecade_render art PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${art})

# Makes a folder the target layer_FOLDER, as a part of a library. Further arguments go to tilecade_add_layers().
function(tilecade_add_engine_layer folder library)
    string(MAKE_C_IDENTIFIER layer_${folder} layer)
    add_library(${layer} OBJECT)
    set_target_properties(${layer} PROPERTIES LINKER_LANGUAGE CXX)
    tilecade_add_layers(${layer} FOLDERS ${folder} ${ARGN})
    target_include_directories(${layer} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    if(TILECADE_LINT)
        set_target_properties(${layer} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
        tilecade_add_folders(${library} ${folder})
    else()
        target_sources(${library} PRIVATE $<TARGET_OBJECTS:${layer}>)
    endif()
endfunction()

tilecade_add_engine_layer(core tilecade_engine USES Qt6::Core)
tilecade_add_engine_layer(schema tilecade_engine USES layer_core)
tilecade_add_engine_layer(contract tilecade_engine USES layer_schema)
tilecade_add_engine_layer(replay tilecade_engine USES layer_contract)
tilecade_add_engine_layer(netplay tilecade_engine USES layer_replay)
tilecade_add_engine_layer(search tilecade_engine USES layer_replay)
tilecade_add_engine_layer(render tilecade_render USES layer_replay Qt6::Gui Qt6::Svg)
include(games/games.cmake)
tilecade_add_engine_layer(repair tilecade_engine USES layer_search)
tilecade_add_engine_layer(timing tilecade_engine USES layer_search)
tilecade_add_engine_layer(solver tilecade_engine USES layer_repair layer_timing)

# What the editor and the program may include. No game is among it.
tilecade_expose_layers(tilecade_engine layer_netplay layer_solver)
tilecade_expose_layers(tilecade_render tilecade_engine layer_render)

# Codes, cards, pages and Tiled maps. A library of its own, so that the other two need nothing but Qt.
add_library(tilecade_sharing STATIC)
tilecade_export(tilecade_sharing AS Sharing COMPONENT Program)
tilecade_add_layers(tilecade_sharing FOLDERS sharing USES tilecade_render)
target_link_libraries(tilecade_sharing PRIVATE ZLIB::ZLIB Zstd::Zstd)
file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/page/*)
tilecade_add_resources(tilecade_sharing page PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${page})
