#include "horde.hpp"

int main(int argc, char** argv) { return hs::run(horde::game(), argc, argv); }
