// Turns device events into a game's actions. Events only record what happened; `write` turns that
// into the input of one tick. Every press reaches exactly one tick, however short it was and
// however many ticks a frame runs.
#pragma once

#include "hindsight/input/bindings.hpp"

namespace hs {

class Controls {
public:
    // The bindings must outlive it.
    explicit Controls(const Bindings& bindings);

    void handle(const Event& event);

    // Sets the Buttons, Sticks and Pointers of `actions`, and leaves its other fields alone.
    void write(Object actions, Vec2 pointer_in_world);

    // Drops presses that no tick has seen, such as the one that ended a pause.
    void forget_presses();

    Vec2 pointer() const { return pointer_; }  // in the window's pixels
    Device last_used() const { return last_used_; }

    // Keys are pressed with a hand on the mouse, so only a pad puts the mouse away.
    bool uses_mouse() const { return uses_mouse_; }

private:
    struct Level {
        Control control;
        float value = 0;
        bool tapped = false;  // went down since the last tick
    };

    struct Presses {
        bool down = false;
        bool written = false;
        i32 waiting = 0;
    };

    void set(Control control, float value);
    Level level(Control control) const;
    bool is_down(const BoundAction& action) const;
    Vec2 push(const Binding& binding) const;

    const Bindings* bindings_;
    std::vector<Level> levels_;
    std::vector<Presses> presses_;  // one for each action
    Vec2 pointer_;
    Device last_used_ = Device::keyboard;
    bool uses_mouse_ = false;
};

}  // namespace hs
