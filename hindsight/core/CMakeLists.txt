set(libraries PUBLIC tl::expected fmt::fmt PRIVATE utf8cpp PkgConfig::xxhash hwy::hwy)
if(EMSCRIPTEN)
  hindsight_add_folder(core EXCEPT ^escape.cpp ${libraries})
  target_sources(hindsight_core PRIVATE ${PROJECT_SOURCE_DIR}/cmake/web/escape.cpp)
else()
  hindsight_add_folder(core ${libraries})
endif()
target_include_directories(hindsight_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_features(hindsight_core PUBLIC cxx_std_20)
# Public, because inline maths is compiled inside the game. See docs/determinism.md.
target_compile_options(hindsight_core PUBLIC -ffp-contract=off -fno-math-errno -fwrapv)

# Checking a save's columns should run at the speed of memory, which needs the full vectoriser.
set_source_files_properties(scans.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(bytes.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

# Where xxHash was built to pick its vector width at run time, this header switches that on.
find_file(XXHASH_DISPATCH xxh_x86dispatch.h)
if(XXHASH_DISPATCH AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set_source_files_properties(encode.cpp PROPERTIES COMPILE_OPTIONS "-include;xxh_x86dispatch.h"
                              COMPILE_DEFINITIONS HS_XXHASH_DISPATCH)
endif()
