// Where each of the app's events goes.
#include "hindsight/input/control_names.hpp"
#include "hindsight/shell/app.hpp"
#include "hindsight/shell/overlay.hpp"

namespace hs {
namespace {

bool is_press_of(const Event& event, std::string_view name) {
    return event.is_press() && name_of(event.control) == name;
}

bool is_finger_down(const Event& event) {
    return event.kind == Event::Kind::touch && event.value > 0;
}

}  // namespace

// The first pad to press a button owns the game until it is lost. Any other is ignored.
bool App::is_from_another_pad(const Event& event) {
    if (event.kind == Event::Kind::pad_lost) return owning_pad_ != event.source;
    if (event.kind != Event::Kind::control || event.control.device != Device::pad) return false;
    if (!owning_pad_ && (event.is_press() || abs(event.value) > 0.9F)) owning_pad_ = event.source;
    return owning_pad_ != event.source;
}

void App::handle(const Event& event) {
    if (is_from_another_pad(event)) return;
    switch (event.kind) {
        case Event::Kind::quit: return shell_.navigator.quit();
        case Event::Kind::sound_device_found: return shell_.services.look_for_sound();
        case Event::Kind::pad_lost:
            owning_pad_.reset();
            shell_.ui.tell("The pad has been disconnected", Widget::Tone::warning);
            [[fallthrough]];
        case Event::Kind::focus_lost:
            if (!options_.bot) pause();
            break;
        default: break;
    }
    if (is_press_of(event, "f11")) {
        shell_.settings.picture.full_screen = !shell_.settings.picture.full_screen;
        return shell_.settings_changed();
    }
    if (shell_.ui.top() || !is_live()) return handle_in_menus(event);
    handle_in_play(event);
}

void App::handle_in_menus(const Event& event) {
    // The controls still hear it, so that they know what is held when play goes on.
    shell_.controls.handle(event);
    if (shell_.navigator.pages == std::vector{Page::start} && !has_popup(shell_)) {
        start_pressed_ = start_pressed_ || event.is_press() ||
                         (event.kind == Event::Kind::touch && event.value == 0);
        if (event.kind != Event::Kind::pointer) return;
    }
    if (shell_.capture) {
        // A click on Cancel cancels. Anywhere else it is the button to bind.
        const Dialog* top = shell_.ui.top();
        const bool on_cancel =
            is_press_of(event, "mouse.left") && top &&
            top->widgets.back().box.contains(shell_.controls.pointer() / scale());
        if (!on_cancel && shell_.capture->take(event)) return;
    }
    menu_input_.handle(event, shell_.ui.is_typing());
}

void App::handle_in_play(const Event& event) {
    const bool is_click = is_press_of(event, "mouse.left") ||
                          (is_finger_down(event) && !touch_pad_.knows(event.source));
    const Vec2 clicked = event.kind == Event::Kind::touch ? event.pixel : shell_.controls.pointer();
    const bool on_pause_button =
        is_click && pause_button(window_.vec() / scale()).contains(clicked / scale());
    if (on_pause_button || is_press_of(event, "escape") || is_press_of(event, "pad.start"))
        return pause();

    if (const auto button = is_click ? button_at(clicked) : std::nullopt) {
        if (event.kind != Event::Kind::touch) return click(*button);
        touch_pad_.put_on(event.source, *button);
    }
    if (event.kind == Event::Kind::pointer) menu_input_.handle(event, false);
    if (event.kind != Event::Kind::touch) return shell_.controls.handle(event);
    for (const Event& meant : touch_pad_.handle(event, shell_.controls.bindings(), window_))
        shell_.controls.handle(meant);
}

std::optional<Control> App::button_at(Vec2 pixel) const {
    const Vec2 at =
        shell_.bundle.game.screen.from_window(pixel, window_, shell_.settings.picture.fit);
    for (const ScreenButton& button : presenter_.buttons()) {
        if (button.area.contains(at))
            return touch_control_of(shell_.controls.bindings(), *button.action);
    }
    return {};
}

// It is made as a tap, after which the mouse is again the device last used.
void App::click(Control button) {
    Controls& controls = shell_.controls;
    for (const float value : {1.0F, 0.0F}) controls.handle({.control = button, .value = value});
    controls.handle({.kind = Event::Kind::pointer, .pixel = controls.pointer()});
}

void App::pause() {
    if (shell_.host.in_progress() && shell_.navigator.pages.empty())
        shell_.navigator.open(Page::pause);
}

}  // namespace hs
