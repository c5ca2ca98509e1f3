#include "morph.hpp"

int main(int argc, char** argv) { return hs::run(morph::game(), argc, argv); }
