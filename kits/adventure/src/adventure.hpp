// The kit's whole game. An adventure gives it only a title and content.
#pragma once

#include "kits/adventure/src/state.hpp"

namespace adventure {

Adventure game(std::string title);

}  // namespace adventure
