// What the picture offers the game.
#pragma once

#include "nexus.hpp"

namespace nexus {

void draw(const State& s, Frame& c);
void show_dialogs(const State& s, Interface& ui);
std::vector<Nexus::PageChange> page_changes();

}  // namespace nexus
