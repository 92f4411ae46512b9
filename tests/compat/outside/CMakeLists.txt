# The released program as an outside project, on an installed Tilecade or on the one in CHECKOUT. It asks for
# nothing that the engine's target has to bring: .ci/example builds it with fast math and an old C++ standard.
cmake_minimum_required(VERSION 3.25)
project(ReleasedProgram LANGUAGES CXX)

if(CHECKOUT)
    add_subdirectory(${CHECKOUT} tilecade EXCLUDE_FROM_ALL)
else()
    find_package(Tilecade 0.1 REQUIRED COMPONENTS Engine)
endif()
if(TARGET Qt6::Gui)
    message(FATAL_ERROR "The engine must need only QtCore.")
endif()
get_target_property(options Tilecade::Engine INTERFACE_COMPILE_OPTIONS)
if(NOT options MATCHES -ffp-contract=off)
    message(FATAL_ERROR "The engine must turn off floating-point contraction for its users.")
endif()

add_executable(outside_program ../released_program.cpp)
target_link_libraries(outside_program PRIVATE Tilecade::Engine)
