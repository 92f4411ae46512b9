cmake_minimum_required(VERSION 3.25)
project(Sokoban LANGUAGES CXX)

find_package(Tilecade 0.1 REQUIRED COMPONENTS Program Conformance)

add_library(sokoban_game OBJECT sokoban_art.cpp sokoban_game.cpp sokoban_kind.cpp)
target_link_libraries(sokoban_game PUBLIC Tilecade::Render)

add_executable(sokoban main.cpp)
target_link_libraries(sokoban PRIVATE sokoban_game Tilecade::Program)
qt_add_resources(sokoban levels PREFIX /sokoban FILES levels.json)
# Sound and gamepads.
file(COPY ${Tilecade_MODULES} DESTINATION .)

enable_testing()
add_executable(sokoban_test sokoban_test.cpp)
set_target_properties(sokoban_test PROPERTIES AUTOMOC ON)
target_link_libraries(sokoban_test PRIVATE sokoban_game Tilecade::Conformance)
add_test(NAME conformance COMMAND sokoban_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
