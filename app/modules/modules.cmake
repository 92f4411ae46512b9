# Qt Multimedia and SDL2 are large, so each is behind a module that the program loads once it is showing.
function(tilecade_add_module target folder library)
    add_library(${target} MODULE)
    tilecade_add_folders(${target} ${folder})
    set_target_properties(${target} PROPERTIES
        PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} CXX_VISIBILITY_PRESET hidden)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${target} PRIVATE Qt6::Core ${library})
    add_dependencies(tilecade ${target})
endfunction()

find_package(Qt6Multimedia 6.4 QUIET HINTS ${Qt6_DIR}/..)
if(Qt6Multimedia_FOUND)
    tilecade_add_module(tilecade_audio sound_module Qt6::Multimedia)
else()
    message(WARNING "Qt Multimedia was not found, so sound is off.")
endif()

find_package(SDL2 2.24 CONFIG QUIET GLOBAL)
if(TARGET SDL2::SDL2)
    tilecade_add_module(tilecade_gamepad gamepad_module SDL2::SDL2)
else()
    message(WARNING "SDL2 was not found, so gamepads are off.")
endif()
