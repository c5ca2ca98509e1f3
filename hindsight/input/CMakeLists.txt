hindsight_add_folder(input PUBLIC hindsight::sim hindsight::platform)
