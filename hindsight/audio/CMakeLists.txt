hindsight_add_folder(audio PUBLIC hindsight::core)
