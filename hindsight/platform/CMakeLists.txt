pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

hindsight_add_folder(platform PUBLIC hindsight::core PRIVATE PkgConfig::stb)
