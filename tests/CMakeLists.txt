find_package(GTest REQUIRED GLOBAL)
find_package(rapidcheck REQUIRED GLOBAL)

add_library(hindsight_test_support STATIC support/process.cpp)
target_link_libraries(hindsight_test_support PUBLIC hindsight::core GTest::gmock_main rapidcheck)

hindsight_add_tests(sim sim hindsight::sim)
