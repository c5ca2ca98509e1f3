hindsight_add_folder(storage PUBLIC hindsight::sim hindsight::platform)
