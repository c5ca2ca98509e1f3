#include "nexus.hpp"

int main(int argc, char** argv) { return hs::run(nexus::game(), argc, argv); }
