find_package(CLI11 REQUIRED)

hindsight_add_folder(shell PUBLIC hindsight::audio hindsight::input hindsight::playtest
                                  hindsight::storage hindsight::ui
                           PRIVATE CLI11::CLI11)
# The command line is parsed once, and optimising CLI11 takes longer than the rest of the folder.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
