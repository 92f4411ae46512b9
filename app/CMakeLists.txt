# Everything but main(), so that the tests can drive the real window.
add_library(tilecade_app STATIC)
tilecade_add_layers(tilecade_app FOLDERS modules storage input gamepad sound net pages achievements play home
    setup USES tilecade_ui tilecade_sharing)
include(games/games.cmake)
tilecade_add_layers(tilecade_app FOLDERS online settings)
tilecade_add_layers(tilecade_app FOLDERS share shell cli USES tilecade_editor)
# The loadable modules see only the folder whose interface they implement.
tilecade_restrict_includes(sound_module sound)
tilecade_restrict_includes(gamepad_module gamepad)
target_compile_definitions(tilecade_app PRIVATE TILECADE_VERSION="${PROJECT_VERSION}")
set_target_properties(tilecade_app PROPERTIES AUTOMOC ON)
target_include_directories(tilecade_app PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(tilecade_app PUBLIC tilecade_editor PRIVATE ENet::ENet Threads::Threads)
tilecade_export(tilecade_app AS Program COMPONENT Program)

file(GLOB packs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/levels/*.json)
tilecade_add_resources(tilecade_app levels PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${packs})
tilecade_add_resources(tilecade_app ratings PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/ratings.json ${PROJECT_SOURCE_DIR}/resources/posters.json)
tilecade_add_resources(tilecade_app style PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/style.qss)

include(${PROJECT_SOURCE_DIR}/translations/translations.cmake)

add_executable(tilecade main.cpp)
target_link_libraries(tilecade PRIVATE tilecade_app)

include(modules/modules.cmake)
