// Listens for the control that a player wants for an action: one press for a Button; four presses,
// or a push of a pad's stick, for a Stick.
#pragma once

#include "hindsight/input/control_settings.hpp"

namespace hs {

class Capture {
public:
    Capture(const Field& action, Hands hands) : action_(&action), hands_(hands) {}

    // Whether the event was for it, and so should reach nothing else.
    bool take(const Event& event);

    const Field& action() const { return *action_; }
    Hands hands() const { return hands_; }

    // For a Stick, how many of up, left, down and right it has.
    i32 heard() const { return count(heard_); }

    // The binding's name, once it is complete.
    const std::optional<std::string>& result() const { return result_; }

private:
    const Field* action_;
    Hands hands_;
    std::vector<Control> heard_;
    std::optional<std::string> result_;
};

}  // namespace hs
