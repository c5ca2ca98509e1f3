hindsight_add_game(rail)

if(HINDSIGHT_TESTS)
  hindsight_add_tests(rail tests rail_game)
  add_dependencies(rail_tests rail)
endif()
