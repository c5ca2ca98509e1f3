hindsight_add_game(probe)
