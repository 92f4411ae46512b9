# Builds a project of three layers, whose middle one includes a header that is named here.
function(tilecade_test_include name header)
    add_test(NAME layers/${name} COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/project ${CMAKE_CURRENT_BINARY_DIR}/${name}
        --build-generator ${CMAKE_GENERATOR} --build-makeprogram ${CMAKE_MAKE_PROGRAM}
        --build-options -DLAYERS=${PROJECT_SOURCE_DIR}/engine/layers.cmake -DHEADER=${header})
endfunction()

tilecade_test_include(a_lower_folder_is_allowed "\"low/low.h\"")
foreach(case "a_higher_folder;\"high/high.h\"" "angle_brackets;<high/high.h>" "a_relative_path;\"../high/high.h\"")
    list(POP_FRONT case name header)
    tilecade_test_include(${name}_fails_the_build ${header})
    set_tests_properties(layers/${name}_fails_the_build PROPERTIES
        PASS_REGULAR_EXPRESSION "middle\\.h[ \n]+may[ \n]+not[ \n]+include")
endforeach()
