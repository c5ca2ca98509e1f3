hindsight_add_game(draft CONTENT ${CMAKE_CURRENT_BINARY_DIR}/content)
# It is not built until a test has written its content.
set_tests_properties(draft_engine PROPERTIES DISABLED ON)
