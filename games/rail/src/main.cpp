#include "rail.hpp"

int main(int argc, char** argv) { return hs::run(rail::game(), argc, argv); }
