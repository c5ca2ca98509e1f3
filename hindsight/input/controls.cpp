#include "hindsight/input/controls.hpp"

#include <algorithm>

#include "hindsight/sim/actions.hpp"

namespace hs {
namespace {

constexpr float dead_zone = 0.18F;
constexpr float press_depth = 0.4F;  // at which a trigger counts as a button

// Exactly zero inside the dead zone, and rising from zero outside it, so no speed is out of reach.
Vec2 without_dead_zone(Vec2 raw) {
    const float reach = min(length(raw), 1.0F);
    return reach <= dead_zone ? Vec2{} : normalize(raw) * ((reach - dead_zone) / (1 - dead_zone));
}

}  // namespace

Controls::Controls(const Bindings& bindings) : bindings_(&bindings), presses_(bindings.size()) {}

void Controls::handle(const Event& event) {
    switch (event.kind) {
        case Event::Kind::control:
            if (abs(event.value) > press_depth) last_used_ = event.control.device;
            if (last_used_ == Device::pad) uses_mouse_ = false;
            set(event.control, event.value);
            break;
        case Event::Kind::pointer:
            last_used_ = Device::mouse;
            uses_mouse_ = true;
            pointer_ = event.pixel;
            return;
        case Event::Kind::focus_lost: levels_.clear(); break;
        case Event::Kind::pad_lost:
            std::erase_if(levels_,
                          [](const Level& level) { return level.control.device == Device::pad; });
            break;
        case Event::Kind::quit: return;
    }
    for (i32 i = 0; i < count(presses_); ++i) {
        const bool down = is_down((*bindings_)[i]);
        if (!std::exchange(presses_[i].down, down) && down) ++presses_[i].waiting;
    }
}

void Controls::write(Object actions, Vec2 pointer_in_world) {
    for (i32 i = 0; i < count(presses_); ++i) {
        const BoundAction& action = (*bindings_)[i];
        const Object value = actions[*action.field];
        if (is<Button>(*action.field)) {
            // A press that is waiting needs a tick of release before it, if the last was a hold.
            Presses& presses = presses_[i];
            presses.written =
                presses.waiting > 0 ? !presses.written : presses.down && presses.written;
            if (presses.waiting > 0 && presses.written) --presses.waiting;
            value.as<Button>().held = presses.written;
        } else if (is<Stick>(*action.field)) {
            Vec2 total;
            for (const Binding& binding : action.bindings) total += push(binding);
            value.as<Stick>() = Stick::toward(total);
        } else if (!action.bindings.empty()) {
            value.as<Pointer>() = Pointer::at(pointer_in_world);
        }
    }
    for (Level& level : levels_) level.tapped = false;
}

void Controls::forget_presses() {
    for (Presses& presses : presses_) presses.waiting = 0;
    for (Level& level : levels_) level.tapped = false;
}

void Controls::set(Control control, float value) {
    auto found = std::ranges::find(levels_, control, &Level::control);
    if (found == levels_.end()) found = levels_.insert(found, {control});
    found->value = value;
    found->tapped = found->tapped || value > press_depth;
}

Controls::Level Controls::level(Control control) const {
    const auto found = std::ranges::find(levels_, control, &Level::control);
    return found == levels_.end() ? Level{} : *found;
}

bool Controls::is_down(const BoundAction& action) const {
    return std::ranges::any_of(action.bindings, [this](const Binding& binding) {
        return binding.form == Binding::Form::button &&
               level(binding.controls[0]).value > press_depth;
    });
}

Vec2 Controls::push(const Binding& binding) const {
    const auto& controls = binding.controls;
    if (binding.form == Binding::Form::two_axes) {
        return without_dead_zone({level(controls[0]).value, level(controls[1]).value});
    }
    const auto down = [&](i32 index) {
        const Level now = level(controls[index]);
        return now.tapped || now.value > press_depth ? 1.0F : 0.0F;
    };
    return {down(3) - down(1), down(2) - down(0)};
}

}  // namespace hs
