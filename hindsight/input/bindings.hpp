// Which controls make which action. The keys are the field names of the game's `Actions`.
//
//     [bindings]
//     fly = ["wasd", "arrows", "pad.left_stick"]   # a Stick; or four names: up, left, down, right
//     fire = ["space", "mouse.left", "pad.south"]  # a Button
//     aim = ["mouse"]                              # a Pointer
#pragma once

#include "hindsight/core/reader.hpp"
#include "hindsight/platform/events.hpp"

namespace hs {

// One way to make an action.
struct Binding {
    enum class Form : u8 { button, four_buttons, two_axes, pointer };

    Form form = Form::button;
    std::vector<Control> controls;  // one; up, left, down, right; x, y; none
    std::string label;              // empty where the controls' own labels will do

    Device device() const { return controls.empty() ? Device::mouse : controls[0].device; }
};

struct BoundAction {
    const Field* field = nullptr;
    std::vector<Binding> bindings;
};

// One entry for each Button, Stick and Pointer of the actions.
using Bindings = std::vector<BoundAction>;

Bindings read_bindings(const Value& table, const Type& actions, Reader& reader);

// What to tell a player who is holding `device`: "WASD", "Left click", "Right stick".
std::string prompt_for(const BoundAction& action, Device device);

}  // namespace hs
