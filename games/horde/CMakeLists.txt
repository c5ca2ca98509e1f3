hindsight_add_game(horde)
