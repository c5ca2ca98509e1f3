# Each folder uses only those above it.
add_subdirectory(core)
add_subdirectory(sim)
add_subdirectory(platform)
add_subdirectory(audio)
