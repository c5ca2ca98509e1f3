find_package(GTest REQUIRED GLOBAL)
find_package(rapidcheck REQUIRED GLOBAL)

add_library(hindsight_test_support STATIC support/process.cpp)
target_link_libraries(hindsight_test_support PUBLIC hindsight::core GTest::gmock_main rapidcheck)

hindsight_add_tests(sim sim hindsight::sim)
hindsight_add_tests(audio audio hindsight::audio)

hindsight_add_tests(tools tools hindsight::platform PkgConfig::stb)
add_dependencies(tools_tests hindsight_tool)
target_compile_definitions(tools_tests PRIVATE HS_TOOL="$<TARGET_FILE:hindsight_tool>")
