hindsight_add_game(tinker)

# The same game after its author has changed the state.
add_executable(tinker_rebuilt src/main.cpp)
target_link_libraries(tinker_rebuilt PRIVATE tinker_game)
target_compile_definitions(tinker_rebuilt PRIVATE REBUILT)

# Two copies of one small file are not worth optimising.
target_compile_options(tinker PRIVATE -O0)
target_compile_options(tinker_rebuilt PRIVATE -O0)
