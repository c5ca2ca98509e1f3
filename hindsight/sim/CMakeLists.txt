find_package(hwy REQUIRED GLOBAL)

hindsight_add_folder(sim PUBLIC hindsight::core PRIVATE hwy::hwy)
