# The exported page, in a real browser. ./run test installs Node, Chromium and the packages of package.json.
find_program(NODE_PROGRAM node)
find_program(CHROMIUM_PROGRAM NAMES chromium chromium-browser)
file(GLOB suites CONFIGURE_DEPENDS *.test.js)
foreach(path IN LISTS suites)
    get_filename_component(name ${path} NAME_WE)
    add_test(NAME page/${name} COMMAND ${NODE_PROGRAM} ${path})
    set_tests_properties(page/${name} PROPERTIES
        ENVIRONMENT "TILECADE_PROGRAM=$<TARGET_FILE:tilecade>;TILECADE_CHROMIUM=${CHROMIUM_PROGRAM}")
    if(NOT NODE_PROGRAM OR NOT CHROMIUM_PROGRAM OR NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/node_modules)
        set_tests_properties(page/${name} PROPERTIES DISABLED ON)
    endif()
endforeach()
