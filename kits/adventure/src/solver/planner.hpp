// Finds a way forward from any position: the fewest commands to something that can never be undone,
// such as a puzzle solved or a room seen. Where there is no dead end, that leads to an ending.
#pragma once

#include "kits/adventure/src/story/model.hpp"

namespace adventure {

// Null if nothing more can be done. A variable that is `shunned` is left as it is.
const Move* next_move(const Model& model, const Position& from, i32 shunned = none);

// With the events that follow.
void make_move(const Model& model, const Move& move, Position& at);

}  // namespace adventure
