hindsight_add_folder(playtest PUBLIC hindsight::sim)
