hindsight_add_pack(picker ${CMAKE_CURRENT_SOURCE_DIR}/content)

add_library(picker_cards STATIC picker.cpp)
target_link_libraries(picker_cards PUBLIC hindsight::input hindsight::render picker_pack)

add_executable(picker main.cpp)
target_link_libraries(picker PRIVATE picker_cards)

if(HINDSIGHT_TESTS)
  hindsight_add_tests(picker tests picker_cards)
  add_dependencies(picker_tests picker)
endif()
