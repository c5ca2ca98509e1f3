file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(adventure_kit STATIC ${sources})
target_link_libraries(adventure_kit PUBLIC hindsight::shell)
target_precompile_headers(adventure_kit REUSE_FROM hindsight_base)

# hindsight_add_adventure(NAME TITLE title [HOSTS host...])
#
# Makes the program NAME from the kit and the current folder's content/. The library NAME_game is
# the two together, for tests.
function(hindsight_add_adventure name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" TITLE HOSTS)
  set(kit ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  hindsight_add_pack(${name} ${CMAKE_CURRENT_SOURCE_DIR}/content ${kit})
  add_library(${name}_game INTERFACE)
  target_link_libraries(${name}_game INTERFACE adventure_kit ${name}_pack)

  add_executable(${name} ${kit}/main.cpp)
  target_compile_definitions(${name} PRIVATE "ADVENTURE_TITLE=\"${arg_TITLE}\"")
  target_link_libraries(${name} PRIVATE ${name}_game)
  hindsight_finish_game(${name} ${arg_HOSTS})
endfunction()

if(HINDSIGHT_TESTS)
  add_subdirectory(tests/ferry)
  hindsight_add_tests(adventure tests ferry_game)
  add_dependencies(adventure_tests ferry)
endif()
