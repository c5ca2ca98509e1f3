hindsight_add_game(errand)
