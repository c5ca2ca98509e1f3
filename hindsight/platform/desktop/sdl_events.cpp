#include "hindsight/platform/desktop/sdl_events.hpp"

namespace hs {
namespace {

// SDL numbers keys by USB usage, and buttons and axes in the order of `MouseControl` and
// `PadControl`.
static_assert(SDL_SCANCODE_A == 4);
static_assert(SDL_CONTROLLER_BUTTON_DPAD_RIGHT == static_cast<int>(PadControl::right));

Event change(Control control, float value) { return {.control = control, .value = value}; }

Event press(Control control, Uint8 state) { return change(control, state == SDL_PRESSED ? 1 : 0); }

Event pointer_at(Cell point, float density) {
    return {.kind = Event::Kind::pointer, .pixel = point.vec() * density};
}

void translate_wheel(const SDL_MouseWheelEvent& wheel, std::vector<Event>& out) {
    if (wheel.y == 0) return;
    const Control notch =
        Control::mouse(wheel.y > 0 ? MouseControl::wheel_up : MouseControl::wheel_down);
    out.push_back(change(notch, 1));
    out.push_back(change(notch, 0));
}

Event translate_axis(const SDL_ControllerAxisEvent& motion) {
    const auto code = static_cast<u16>(static_cast<u16>(PadControl::left_x) + motion.axis);
    return change({Device::pad, code}, max(to_float(motion.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F));
}

}  // namespace

void translate(const SDL_Event& event, float density, std::vector<Event>& out) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat != 0) return;
            return out.push_back(press(Control::key(event.key.keysym.scancode), event.key.state));
        case SDL_MOUSEMOTION:
            return out.push_back(pointer_at({event.motion.x, event.motion.y}, density));
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button > SDL_BUTTON_X2) return;
            out.push_back(pointer_at({event.button.x, event.button.y}, density));
            return out.push_back(press({Device::mouse, static_cast<u16>(event.button.button - 1)},
                                       event.button.state));
        case SDL_MOUSEWHEEL: return translate_wheel(event.wheel, out);
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return;
            return out.push_back(press({Device::pad, event.cbutton.button}, event.cbutton.state));
        case SDL_CONTROLLERAXISMOTION: return out.push_back(translate_axis(event.caxis));
        case SDL_CONTROLLERDEVICEREMOVED: return out.push_back({.kind = Event::Kind::pad_lost});
        case SDL_WINDOWEVENT:
            if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) return;
            return out.push_back({.kind = Event::Kind::focus_lost});
        case SDL_QUIT: return out.push_back({.kind = Event::Kind::quit});
        default: return;
    }
}

}  // namespace hs
