hindsight_add_folder(audio PUBLIC hindsight::core PRIVATE PkgConfig::stb)
