// Where the player is in one dialog, and what their gestures do there. Focus moves from line to
// line and along a line, so every control can be reached, however it was laid out.
#pragma once

#include "hindsight/input/menu_input.hpp"
#include "hindsight/ui/dialog.hpp"

namespace hs {

// What the player did to one control on this frame.
struct Use {
    u64 id = 0;
    bool accepted = false;
    i32 step = 0;
    std::optional<float> dragged_to;  // from 0 to 1
};

class Focus {
public:
    // `dialog` is as it was last laid out, and the gesture's position is in the same units.
    Use handle(const Gesture& gesture, const Dialog& dialog);

    // After a new layout: chooses a control if there is none, and eases toward it.
    void settle(const Dialog& dialog, float seconds);

    void move_to(u64 control, bool reveal);

    u64 id = 0;
    std::array<float, most_panes> scroll{};
    float rested = 0;  // seconds since it last moved
    Rect glow;

private:
    struct Press {
        u64 id = 0;
        Vec2 at;
        float scroll = 0;
        bool is_scrolling = false;
    };

    Use move(Cell step, const Dialog& dialog);
    Use point(Vec2 at, const Dialog& dialog);
    Use release(Vec2 at, const Dialog& dialog);

    std::optional<Press> press_;
    std::array<float, most_panes> wanted_scroll_{};
    i32 pointed_pane_ = 0;  // the one that a wheel or a drag scrolls
    bool revealing_ = true;
};

const Widget* widget_with(u64 id, const Dialog& dialog);

// The control that a direction leads to, if any.
const Widget* neighbour(const Widget& from, Cell step, const Dialog& dialog);

}  // namespace hs
