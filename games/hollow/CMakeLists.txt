hindsight_add_adventure(hollow TITLE "Hollow")

if(HINDSIGHT_TESTS)
  hindsight_add_tests(hollow tests hollow_game)
  add_dependencies(hollow_tests hollow)
endif()
