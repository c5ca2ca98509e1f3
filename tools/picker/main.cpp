// picker GAME...: shows the games in a window, and prints the one that is chosen, if any.
#include <fmt/core.h>

#include "hindsight/platform/window.hpp"
#include "hindsight/render/renderer.hpp"
#include "hindsight/shell/embedded.hpp"
#include "tools/picker/picker.hpp"

namespace hs {
namespace {

void take_input(Picker& picker, Window& window, MenuInput& input, double seconds) {
    for (const Event& event : window.poll()) {
        if (event.kind == Event::Kind::quit) picker.handle({Gesture::Kind::back});
        input.handle(event, false);
    }
    for (Gesture gesture = input.next(seconds); gesture.kind != Gesture::Kind::none;
         gesture = input.next(0)) {
        gesture.at = Picker::screen.from_window(gesture.at, window.pixel_size());
        picker.handle(gesture);
    }
}

Result<std::string> pick(const std::vector<std::string>& games) {
    if (games.empty()) return fail("name the games to choose among");
    const auto pack = decode_pack(embedded().pack);
    if (!pack) return fail(pack);
    auto picker = Picker::create(*pack, games);
    if (!picker) return fail(picker);
    auto window = Window::open("Hindsight", Picker::screen.size);
    if (!window) return fail(window);
    auto renderer = Renderer::create(pack->assets, Picker::screen);
    if (!renderer) return fail(renderer);

    Easel easel{&pack->assets, Picker::screen};
    MenuInput input;
    window->run(0, [&](double seconds) {
        take_input(*picker, *window, input, seconds);
        easel.begin(0);
        Canvas canvas(easel);
        picker->draw(canvas);
        easel.list.finish();
        renderer->submit(easel.list);
        renderer->render({.size = window->pixel_size()});
        return !picker->finished();
    });
    return picker->chosen();
}

}  // namespace
}  // namespace hs

int main(int argc, char** argv) {
    const auto chosen = hs::pick({argv + 1, argv + argc});
    if (!chosen) {
        fmt::print(stderr, "error: {}\n", chosen.error().message);
        return 1;
    }
    if (!chosen->empty()) fmt::print("{}\n", *chosen);
    return 0;
}
