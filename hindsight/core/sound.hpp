// A sound effect as a recipe, which a game synthesises when it starts.
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

struct Sound {
    float volume = 1;
};
HS_FIELDS(Sound, volume);

}  // namespace hs
