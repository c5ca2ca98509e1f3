# The ordinary tests drive these targets too, with a seed in place of libFuzzer.
add_library(hindsight_fuzz_targets STATIC mutator.cpp targets.cpp)
target_link_libraries(hindsight_fuzz_targets PUBLIC horde_game)

# Only libFuzzer can link it, but every build compiles it, so that it is linted and cannot rot.
add_library(hindsight_fuzz_main OBJECT main.cpp)
target_link_libraries(hindsight_fuzz_main PUBLIC hindsight_fuzz_targets)
add_library(hindsight_fuzz_lines OBJECT parser.cpp)
target_link_libraries(hindsight_fuzz_lines PUBLIC hollow_game)

if(HINDSIGHT_FUZZ)
  add_executable(hindsight_fuzz_parser $<TARGET_OBJECTS:hindsight_fuzz_lines>)
  target_link_libraries(hindsight_fuzz_parser PRIVATE hollow_game -fsanitize=fuzzer)
  add_executable(hindsight_fuzz $<TARGET_OBJECTS:hindsight_fuzz_main>)
  target_link_libraries(hindsight_fuzz PRIVATE hindsight_fuzz_targets -fsanitize=fuzzer)
else()
  target_compile_options(hindsight_fuzz_targets PRIVATE -O0)
endif()
