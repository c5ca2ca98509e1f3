// A pad that SDL simulates, through the real window.
#include <SDL.h>
#include <gtest/gtest.h>

#include "hindsight/input/control_names.hpp"
#include "hindsight/platform/window.hpp"
#include "tests/support/display.hpp"

namespace {

using namespace hs;

bool arrives(Window& window, const Event& wanted) {
    return test::eventually([&] {
        return std::ranges::any_of(window.poll(), [&](const Event& event) {
            return event.kind == wanted.kind && event.control == wanted.control &&
                   event.value == wanted.value;
        });
    });
}

TEST(Pad, IsHeardOncePluggedInAndMissedWhenPulledOut) {
    const test::Display display;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    auto window = Window::open("Pad", {320, 180});
    ASSERT_TRUE(window) << window.error().message;

    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(index);
    window->poll();

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 1);
    EXPECT_TRUE(arrives(*window, {.control = *control_named("pad.east"), .value = 1}));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MIN);
    EXPECT_TRUE(arrives(*window, {.control = Control::pad(PadControl::right_y), .value = -1}));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_TRUE(arrives(*window, {.control = *control_named("pad.left_trigger"), .value = 1}));

    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(index);
    EXPECT_TRUE(arrives(*window, {.kind = Event::Kind::pad_lost}));
}

}  // namespace
