add_executable(released_program released_program.cpp)
set_target_properties(released_program PROPERTIES UNITY_BUILD OFF)
target_compile_options(released_program PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
target_link_libraries(released_program PRIVATE tilecade_engine)
add_test(NAME compat/released_program COMMAND released_program)

# Each of its headers must also compile on its own.
if(NOT TILECADE_LINT)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS released_program.cpp)
    file(STRINGS released_program.cpp includes REGEX "^#include \"")
    foreach(include IN LISTS includes)
        string(REGEX REPLACE ".*\"(.*)/(.*)\\.h\"" "alone/\\1_\\2.cpp" source "${include}")
        file(CONFIGURE OUTPUT ${source} CONTENT "${include}\n")
        target_sources(released_program PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${source})
    endforeach()
endif()

add_test(NAME compat/unused_in_the_project
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/find_uses.cmake)
