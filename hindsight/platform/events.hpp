// What devices report. Keys go by position, so "w" is the same key on every layout.
#pragma once

#include "hindsight/core/vec.hpp"

namespace hs {

enum class Device : u8 { keyboard, mouse, pad };

enum class MouseControl : u16 { left, middle, right, back, forward, wheel_up, wheel_down };

enum class PadControl : u16 {
    south,
    east,
    west,
    north,
    select,
    home,
    start,
    left_press,
    right_press,
    left_shoulder,
    right_shoulder,
    up,
    down,
    left,
    right,
    left_x,
    left_y,
    right_x,
    right_y,
    left_trigger,
    right_trigger,
};

// One key, button or axis.
struct Control {
    Device device = Device::keyboard;
    u16 code = 0;

    static constexpr Control key(u16 usb_usage) { return {Device::keyboard, usb_usage}; }
    static constexpr Control mouse(MouseControl which) {
        return {Device::mouse, static_cast<u16>(which)};
    }
    static constexpr Control pad(PadControl which) {
        return {Device::pad, static_cast<u16>(which)};
    }

    friend constexpr bool operator==(Control, Control) = default;
};

struct Event {
    enum class Kind : u8 { control, pointer, focus_lost, pad_lost, quit };

    Kind kind = Kind::control;
    Control control;
    float value = 0;  // 0 or 1 for a key or button, up to 1 for a trigger, -1 to 1 for a stick
    Vec2 pixel;       // of the pointer, in the window's real pixels
};

}  // namespace hs
