cmake_minimum_required(VERSION 3.25)
project(Tilecade VERSION 0.1.0 DESCRIPTION "A grid-game maker" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests and the benchmarks (needs Qt Test)" ON)
option(TILECADE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TILECADE_LINT "Lay out the build for clang-tidy" OFF)
option(TILECADE_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/resources/cmake)
# What the program links. The installed package looks for the same.
set(TILECADE_QT_MODULES Core Concurrent Gui Widgets Svg)
find_package(Qt6 6.4 REQUIRED COMPONENTS ${TILECADE_QT_MODULES} LinguistTools OPTIONAL_COMPONENTS DBus)
find_package(Threads REQUIRED)
find_package(ENet REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Zstd REQUIRED)

find_path(XCB_INCLUDE_DIR xcb/xcb.h)
find_library(XCB_LIBRARY xcb)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise)
else()
    # A fused multiply-add rounds differently, and a run must be the same on every machine.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -ffp-contract=off)
endif()
if(TILECADE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(TILECADE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(GNUInstallDirs)
include(engine/layers.cmake)
include(resources/cmake/libraries.cmake)

# moc reads sources, so it need not wait for the libraries below them to be built.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

add_subdirectory(engine)
add_subdirectory(editor)
add_subdirectory(app)
tilecade_check_includes(tilecade)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
include(resources/cmake/package.cmake)
include(resources/desktop/install.cmake)
