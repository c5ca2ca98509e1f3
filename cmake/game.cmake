# hindsight_add_game(NAME [CONTENT folder] [HOSTS host...])
#
# Makes the program NAME from the current folder: the code in src/ and the content in content/.
# All but src/main.cpp is also the library NAME_game, for the game's tests. With HOSTS, the
# web page refuses to run anywhere else.
function(hindsight_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" CONTENT HOSTS)
  if(NOT arg_CONTENT)
    set(arg_CONTENT ${CMAKE_CURRENT_SOURCE_DIR}/content)
  endif()
  hindsight_add_pack(${name} ${arg_CONTENT})

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/src/main.cpp)
  if(sources)
    add_library(${name}_game STATIC ${sources})
    target_precompile_headers(${name}_game REUSE_FROM hindsight_base)
    set(scope PUBLIC)
  else()
    add_library(${name}_game INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${name}_game ${scope} src)
  target_link_libraries(${name}_game ${scope} hindsight::shell ${name}_pack)

  add_executable(${name} src/main.cpp)
  target_link_libraries(${name} PRIVATE ${name}_game)
  hindsight_finish_game(${name} ${arg_HOSTS})
endfunction()
