// Lists every way in which a command can change the position and leave the player alive. Implied
// tools, like verbs and steps done first only ever lead to these, so they need no moves of their
// own.
#pragma once

#include "kits/adventure/src/story/model.hpp"

namespace adventure {

// Fills in the model's `moves` and `milestones`.
void list_moves(Model& model);

}  // namespace adventure
