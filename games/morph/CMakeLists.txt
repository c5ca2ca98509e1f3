hindsight_add_game(morph)

if(HINDSIGHT_TESTS)
  hindsight_add_tests(morph tests morph_game)
  add_dependencies(morph_tests morph)
endif()
