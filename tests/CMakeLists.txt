# One executable holds many suites, because linking is slow. Each file NAME_test.cpp is the CTest test NAME.
function(tilecade_add_suites target)
    add_executable(${target})
    tilecade_add_folders(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE tilecade_test_support)
    # Suites change one at a time, and their own code need not be fast.
    if(NOT TILECADE_LINT)
        set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
        target_precompile_headers(${target} PRIVATE <QTest> <QJsonArray> <QJsonObject> <QTemporaryDir>)
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
    endif()
    foreach(folder IN LISTS ARGN)
        file(GLOB suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
        foreach(path IN LISTS suites)
            get_filename_component(name ${path} NAME_WE)
            string(REGEX REPLACE "_test$" "" name ${name})
            add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
        endforeach()
    endforeach()
endfunction()

add_library(tilecade_test_support STATIC support/suite.cpp support/levels.cpp)
target_include_directories(tilecade_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(tilecade_test_support PRIVATE TILECADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(tilecade_test_support PUBLIC tilecade_engine Qt6::Test)

add_library(tilecade_simulated_network STATIC support/simulated_network.cpp)
target_link_libraries(tilecade_simulated_network PUBLIC tilecade_test_support)

tilecade_add_suites(engine_tests engine)
target_link_libraries(engine_tests PRIVATE tilecade_simulated_network)

tilecade_add_suites(window_tests editor app)
target_sources(window_tests PRIVATE support/app_driver.cpp support/net_peer.cpp)
target_link_libraries(window_tests PRIVATE tilecade_app)
target_compile_definitions(window_tests PRIVATE TILECADE_PROGRAM="$<TARGET_FILE:tilecade>"
    TILECADE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" TILECADE_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(window_tests tilecade)

add_executable(tilecade_bench)
tilecade_add_folders(tilecade_bench bench)
target_link_libraries(tilecade_bench PRIVATE tilecade_app tilecade_simulated_network)

# Without libFuzzer they are still compiled, so that they cannot rot.
foreach(fuzzer fuzz_readers fuzz_packets)
    if(TILECADE_FUZZ)
        add_executable(${fuzzer} fuzz/${fuzzer}.cpp)
        target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${fuzzer} OBJECT fuzz/${fuzzer}.cpp)
    endif()
    target_link_libraries(${fuzzer} PRIVATE tilecade_engine)
endforeach()
