hindsight_add_folder(sim PUBLIC hindsight::core PRIVATE hwy::hwy)

# Highway compiles each of these once for every instruction set, by including it again.
set_source_files_properties(circle_bounds.cpp pair_grid.cpp swarm.cpp PROPERTIES
                            SKIP_UNITY_BUILD_INCLUSION ON)

# The browser's build is made small, but these are the loops that a busy game spends its time in.
if(EMSCRIPTEN)
  set_source_files_properties(circle_bounds.cpp pair_grid.cpp pairs.cpp swarm.cpp PROPERTIES
                              COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()
