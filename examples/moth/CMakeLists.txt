hindsight_add_game(moth)
