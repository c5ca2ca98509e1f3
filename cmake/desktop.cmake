# The desktop's libraries, which are the system's own, and how a game is given its pack.
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED GLOBAL)
find_package(tl-expected REQUIRED)
find_package(utf8cpp REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

# Makes the library NAME_pack, which carries the content of FOLDER, and that of a kit if the folder
# of its code follows.
function(hindsight_add_pack name folder)
  set(pack ${CMAKE_CURRENT_BINARY_DIR}/${name}.pack)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.stamp)
  set(embedder ${CMAKE_CURRENT_BINARY_DIR}/${name}_pack.cpp)

  # Messages name files from here, and the pack should not hold the path of anyone's home.
  file(RELATIVE_PATH content ${CMAKE_SOURCE_DIR} ${folder})
  if(ARGN)
    file(RELATIVE_PATH kit_content ${CMAKE_SOURCE_DIR} ${ARGN}/content)
  endif()

  # Baking runs on every build, since dates miss a file that is deleted, or replaced by an older
  # one. The pack is touched only if it changes, so nothing else is rebuilt for no reason.
  add_custom_target(${name}_bake
    COMMAND hindsight_tool bake ${content} ${kit_content} -o ${pack}.new > ${pack}.json
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${pack}.new ${pack}
    COMMAND ${CMAKE_COMMAND} -DGAME=${CMAKE_CURRENT_SOURCE_DIR} -DKIT=${ARGN} -DOUT=${stamp}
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
  # Neither a compiler cache nor a unity build can see the file that the assembler reads.
  set_target_properties(${name}_pack PROPERTIES CXX_COMPILER_LAUNCHER "" UNITY_BUILD OFF)
  set_target_properties(${name}_pack PROPERTIES HINDSIGHT_CONTENT ${content}
                                                HINDSIGHT_KIT_CONTENT "${kit_content}")
endfunction()

# Tells `NAME play --watch` where the project, its content and the baker are, in a file beside the
# program. The paths are relative, so the project may be moved along with its build.
function(hindsight_add_watch_file name)
  get_target_property(content ${name}_pack HINDSIGHT_CONTENT)
  get_target_property(kit ${name}_pack HINDSIGHT_KIT_CONTENT)
  set(beside $<TARGET_FILE_DIR:${name}>)
  set(root $<PATH:RELATIVE_PATH,${CMAKE_SOURCE_DIR},${beside}>)
  set(tool $<PATH:RELATIVE_PATH,$<TARGET_FILE:hindsight_tool>,${beside}>)
  file(GENERATE OUTPUT $<TARGET_FILE:${name}>.watch
       CONTENT "${root}\n${content}\n${tool}\n${kit}\n")
endfunction()

# Only the game knows its own types, so it is the game that checks the content.
function(hindsight_finish_game name)
  add_custom_command(TARGET ${name} POST_BUILD
                     COMMAND ${name} load > ${CMAKE_CURRENT_BINARY_DIR}/${name}.json
                     COMMENT "Checking the content of ${name}" VERBATIM)
  hindsight_add_watch_file(${name})
  add_test(NAME ${name}_engine COMMAND ${name} test)
endfunction()
