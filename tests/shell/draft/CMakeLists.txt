hindsight_add_game(draft CONTENT ${CMAKE_CURRENT_BINARY_DIR}/content)
