# Its page is kept out of the site that is shipped.
set(HINDSIGHT_SITE ${HINDSIGHT_SITE}-tests)
hindsight_add_game(turntable HOSTS games.example)
if(TEST turntable_engine)
  # Only the browser's tests build it.
  set_tests_properties(turntable_engine PROPERTIES DISABLED ON)
endif()
