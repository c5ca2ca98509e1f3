// Turns SDL's events into the engine's.
#pragma once

#include <SDL.h>

#include "hindsight/platform/events.hpp"

namespace hs {

// `density` is the number of real pixels in one of the window's points.
void translate(const SDL_Event& event, float density, std::vector<Event>& out);

}  // namespace hs
