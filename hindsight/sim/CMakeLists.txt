hindsight_add_folder(sim PUBLIC hindsight::core PRIVATE hwy::hwy)
