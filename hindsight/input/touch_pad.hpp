// Sticks and buttons on a touch screen, which feed the same actions as any other device.
//
// A game's first Stick appears under a finger on the left half of the window, and its second under
// one on the right. Buttons stand in the bottom right corner. Any other touch is the left mouse
// button, and a thumb that lifts without having dragged is a click of it.
#pragma once

#include "hindsight/input/bindings.hpp"

namespace hs {

// Adds a touch binding to each action that the pad will show.
Bindings with_touch(Bindings bindings);

// What a finger presses to make that action, if the pad has it.
std::optional<Control> touch_control_of(const Bindings& bindings, const Field& action);

class TouchPad {
public:
    // In the window's pixels.
    struct Spot {
        const BoundAction* action = nullptr;
        Control control;
        Vec2 center;
        float radius = 0;
        Vec2 push;  // of a stick
        bool is_stick = false;
        bool held = false;
    };

    // The events that a finger stands for.
    std::vector<Event> handle(const Event& touch, const Bindings& bindings, Cell window);
    std::vector<Event> release_all();
    bool knows(i64 finger) const;

    // A new finger is on one of the game's own buttons. Call it before `handle`.
    void put_on(i64 finger, Control button) { fingers_.push_back({finger, button}); }

    std::vector<Spot> spots(const Bindings& bindings, Cell window) const;

    bool first_stick_only = false;  // for a game that has buttons of its own

private:
    struct Finger {
        i64 id = 0;
        Control control;
        bool is_stick = false;
        Vec2 origin;
        Vec2 push;
        bool dragged = false;
    };

    Finger claim(const Event& touch, const Bindings& bindings, Cell window) const;
    static std::vector<Event> report(const Finger& finger, bool down);

    std::vector<Finger> fingers_;
};

}  // namespace hs
