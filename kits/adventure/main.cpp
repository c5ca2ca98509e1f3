#include "kits/adventure/src/adventure.hpp"

int main(int argc, char** argv) { return hs::run(adventure::game(ADVENTURE_TITLE), argc, argv); }
