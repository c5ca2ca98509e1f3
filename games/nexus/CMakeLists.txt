hindsight_add_game(nexus)

if(HINDSIGHT_TESTS)
  hindsight_add_tests(nexus tests nexus_game)
  add_dependencies(nexus_tests nexus)
endif()
