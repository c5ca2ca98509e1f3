find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(utf8cpp REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

hindsight_add_folder(core PUBLIC tl::expected fmt::fmt PRIVATE utf8cpp PkgConfig::xxhash)
target_include_directories(hindsight_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_features(hindsight_core PUBLIC cxx_std_20)
# Public, because inline maths is compiled inside the game. See docs/determinism.md.
target_compile_options(hindsight_core PUBLIC -ffp-contract=off -fno-math-errno -fwrapv)
