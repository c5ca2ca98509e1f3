# hindsight_add_game(NAME [CONTENT folder])
#
# Makes the program NAME from the current folder: the code in src/ and the content in content/.
# All but src/main.cpp is also the library NAME_game, for the game's tests.
function(hindsight_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" CONTENT "")
  if(NOT arg_CONTENT)
    set(arg_CONTENT ${CMAKE_CURRENT_SOURCE_DIR}/content)
  endif()
  set(pack ${CMAKE_CURRENT_BINARY_DIR}/${name}.pack)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.stamp)
  set(embedder ${CMAKE_CURRENT_BINARY_DIR}/${name}_pack.cpp)

  # Messages name files from here, and the pack should not hold the path of anyone's home.
  file(RELATIVE_PATH content ${CMAKE_SOURCE_DIR} ${arg_CONTENT})

  # Baking runs on every build, since dates miss a file that is deleted, or replaced by an older
  # one. The pack is touched only if it changes, so nothing else is rebuilt for no reason.
  add_custom_target(${name}_bake
    COMMAND hindsight_tool bake ${content} -o ${pack}.new > ${pack}.json
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${pack}.new ${pack}
    COMMAND ${CMAKE_COMMAND} -DGAME=${CMAKE_CURRENT_SOURCE_DIR} -DOUT=${stamp}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/stamp.cmake
    BYPRODUCTS ${pack} ${stamp}
    WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}
    COMMENT "Baking ${name}"
    VERBATIM)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pack.cpp.in ${embedder} @ONLY)
  set_source_files_properties(${embedder} PROPERTIES OBJECT_DEPENDS "${pack};${stamp}")
  add_library(${name}_pack STATIC ${embedder})
  add_dependencies(${name}_pack ${name}_bake)
  target_link_libraries(${name}_pack PRIVATE hindsight::core)
  # A compiler cache cannot see the file that the assembler reads.
  set_target_properties(${name}_pack PROPERTIES CXX_COMPILER_LAUNCHER "")

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/src/main.cpp)
  if(sources)
    add_library(${name}_game STATIC ${sources})
    set(scope PUBLIC)
  else()
    add_library(${name}_game INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${name}_game ${scope} src)
  target_link_libraries(${name}_game ${scope} hindsight::shell ${name}_pack)

  add_executable(${name} src/main.cpp)
  target_link_libraries(${name} PRIVATE ${name}_game)
  # Only the game knows its own types, so it is the game that checks the content.
  add_custom_command(TARGET ${name} POST_BUILD COMMAND ${name} load > ${pack}.json
                     COMMENT "Checking the content of ${name}" VERBATIM)
  add_test(NAME ${name}_engine COMMAND ${name} test)
endfunction()
