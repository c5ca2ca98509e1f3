# Writes to OUT a hash of the sources that a game's rules are made of. It is the same for every
# compiler, so a replay can say whether the code has changed since it was recorded.
set(engine ${CMAKE_CURRENT_LIST_DIR}/../hindsight)
file(GLOB_RECURSE engine_sources ${engine}/core/*pp ${engine}/sim/*pp ${engine}/playtest/*pp)
file(GLOB_RECURSE game_sources ${GAME}/src/*pp)
if(KIT)
  file(GLOB_RECURSE kit_sources ${KIT}/src/*pp)
endif()
foreach(source IN LISTS engine_sources kit_sources game_sources)
  file(MD5 ${source} hash)
  string(MD5 stamp "${stamp}${hash}")
endforeach()
file(WRITE ${OUT}.new ${stamp})
configure_file(${OUT}.new ${OUT} COPYONLY)
