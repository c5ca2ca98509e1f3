# The subfolders are the `playtest` command's, and a browser has no command line.
if(EMSCRIPTEN)
  hindsight_add_folder(playtest EXCEPT / PUBLIC hindsight::sim)
else()
  hindsight_add_folder(playtest PUBLIC hindsight::storage)
endif()
