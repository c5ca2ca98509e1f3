cmake_minimum_required(VERSION 3.25)
project(Hindsight LANGUAGES CXX)

option(HINDSIGHT_TESTS "Build the tests" OFF)
option(HINDSIGHT_BENCH "Build the benchmarks, which need their peers" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wpedantic -Wdouble-promotion -Wno-missing-field-initializers)

find_package(PkgConfig REQUIRED)
include(cmake/folders.cmake)
include(cmake/game.cmake)

add_subdirectory(hindsight)
add_subdirectory(tools)

if(HINDSIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

add_subdirectory(games/horde)
add_subdirectory(examples/moth)
add_custom_target(games DEPENDS horde moth COMMENT "Built every game")

if(HINDSIGHT_BENCH)
  add_subdirectory(bench)
endif()
