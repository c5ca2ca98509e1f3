// What a script may ask of a game in a page, which has no command line. The browser's tests use
// these, so they test the very files that are shipped. Neither changes the game.
#pragma once

#include "hindsight/shell/cabinet.hpp"

namespace hs {

// The run, the oldest moment that it remembers, its last actions, and the top dialog with the place
// of each widget in real pixels.
Value status_of(Cabinet& cabinet);

// Plays a recording in a run of its own, and draws the last tick to the window. Gives `ticks` and
// `hash`, or `error`.
Value replay_in(Cabinet& cabinet, const Bytes& recording);

}  // namespace hs
