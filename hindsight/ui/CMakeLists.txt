hindsight_add_folder(ui PUBLIC hindsight::input hindsight::render)
