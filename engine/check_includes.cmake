# cmake -DRULES=FILE -P check_includes.cmake, where FILE sets all_layers and calls check_folder() for each folder.
cmake_minimum_required(VERSION 3.25)

# Fails if a file in the folder includes from any folder but the allowed ones, which follow it.
function(check_folder folder)
    file(GLOB files ${folder}/*.cpp ${folder}/*.h)
    foreach(file IN LISTS files)
        file(STRINGS ${file} lines REGEX "^ *# *include *[\"<][^\">]*/")
        foreach(line IN LISTS lines)
            string(REGEX MATCH "([\"<])([^\">]*)/[^/\">]*." header "${line}")
            if(CMAKE_MATCH_1 STREQUAL "<" AND NOT CMAKE_MATCH_2 IN_LIST all_layers)
                continue() # A library's header.
            endif()
            if(NOT CMAKE_MATCH_2 IN_LIST ARGN)
                message(SEND_ERROR "${file} may not include ${header}: that folder is not among those below it.")
            endif()
        endforeach()
    endforeach()
endfunction()

include(${RULES})
