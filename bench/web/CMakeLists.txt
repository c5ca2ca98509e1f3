add_executable(swarm_alone swarm.cpp ../swarm/ours.cpp)
target_link_libraries(swarm_alone PRIVATE hindsight::sim)
