// Turns SDL's events into the engine's.
#pragma once

#include <SDL.h>

#include "hindsight/platform/events.hpp"

namespace hs {

struct WindowMetrics {
    Vec2 pixels;
    float density = 1;  // real pixels in one of the window's points
};

// Takes all that are waiting, and opens and closes pads as they come and go.
std::vector<Event> poll_sdl(const WindowMetrics& window);

}  // namespace hs
