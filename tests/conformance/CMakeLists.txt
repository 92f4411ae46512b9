add_executable(conformance_tests conformance.cpp main.cpp)
set_target_properties(conformance_tests PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
target_include_directories(conformance_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(conformance_tests PRIVATE TILECADE_LEVELS_DIR="${PROJECT_SOURCE_DIR}/levels")
target_compile_options(conformance_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
target_link_libraries(conformance_tests PRIVATE Tilecade::Render Qt6::Test)
add_test(NAME conformance/built_in_games COMMAND conformance_tests)

set(checks theStarterLevelIsValid aRunRepeats aCloneAgreesOnEveryTick aRollbackAgreesOnEveryTick
    everySymbolHasAName artCoversEveryHitBox)
list(LENGTH checks count)
list(TRANSFORM checks APPEND :faulty)
add_test(NAME conformance/faulty_game COMMAND conformance_tests ${checks})
set_tests_properties(conformance/faulty_game PROPERTIES
    ENVIRONMENT TILECADE_FAULTY_GAME=1 PASS_REGULAR_EXPRESSION "Totals: [0-9]+ passed, ${count} failed")

# The example game is a project of its own, which .ci/example builds. This only shows it to clang-tidy.
if(TILECADE_LINT)
    set(example ${PROJECT_SOURCE_DIR}/docs/example-game)
    add_library(example_game OBJECT)
    tilecade_add_folders(example_game ${example})
    set_source_files_properties(${example}/main.cpp ${example}/sokoban_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_include_directories(example_game PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(example_game PRIVATE Tilecade::Program)
endif()
