hindsight_add_folder(render PUBLIC hindsight::sim hindsight::platform)
