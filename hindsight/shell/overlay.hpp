// What the shell draws over play: a hint, the touch controls, a sign of rewinding, and a pause
// button for pointers.
#pragma once

#include "hindsight/input/touch_pad.hpp"
#include "hindsight/shell/presenter.hpp"
#include "hindsight/ui/ui.hpp"

namespace hs {

class Controls;

// Draws the first hint whose actions the player has not yet made.
void draw_hint(Ui& ui, std::span<const Hint> hints, const Controls& controls);

// `scale` is the window pixels in one of the interface's units.
void draw_touch_pad(Ui& ui, std::span<const TouchPad::Spot> spots, float scale);

void draw_rewinding(Ui& ui);

Rect pause_button(Vec2 interface_size);
void draw_pause_button(Ui& ui);

}  // namespace hs
