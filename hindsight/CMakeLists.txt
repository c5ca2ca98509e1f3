# Each folder uses only those above it.
add_subdirectory(core)
add_subdirectory(sim)
add_subdirectory(platform)
add_subdirectory(input)
add_subdirectory(audio)
add_subdirectory(render)
add_subdirectory(playtest)
add_subdirectory(shell)
