cmake_minimum_required(VERSION 3.25)
project(Layers LANGUAGES CXX)
include(${LAYERS})

# The sources are made in the build folder, since they differ from test to test.
set(sources ${PROJECT_BINARY_DIR}/sources)
file(WRITE ${sources}/low/low.h "")
file(WRITE ${sources}/middle/middle.h "#include <sys/types.h>\n#include ${HEADER}\n")
file(WRITE ${sources}/high/high.h "")
file(WRITE ${sources}/CMakeLists.txt [[
add_library(layers OBJECT)
set_target_properties(layers PROPERTIES LINKER_LANGUAGE CXX)
tilecade_add_layers(layers FOLDERS low middle high)
]])
add_subdirectory(${sources} layers)
add_custom_target(program ALL)
tilecade_check_includes(program)
