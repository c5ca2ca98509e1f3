hindsight_add_game(horde)

if(HINDSIGHT_TESTS)
  hindsight_add_tests(horde tests horde_game hindsight_fuzz_targets)
  add_dependencies(horde_tests horde)
endif()
