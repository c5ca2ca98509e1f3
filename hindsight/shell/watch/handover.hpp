// What a game tells the new build that replaces it, so that it can go on where it was.
#pragma once

#include "hindsight/shell/watch/reload.hpp"

namespace hs {

Bytes write_handover(const Running& running);

// Call in place of the first frame. Gives a warning for each thing that could not be kept.
std::vector<std::string> follow_handover(const Running& running, const Bytes& bytes);

}  // namespace hs
