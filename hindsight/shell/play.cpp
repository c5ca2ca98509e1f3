#include <fmt/core.h>

#include <chrono>

#include "hindsight/audio/mixer.hpp"
#include "hindsight/input/control_names.hpp"
#include "hindsight/input/controls.hpp"
#include "hindsight/platform/speaker.hpp"
#include "hindsight/platform/window.hpp"
#include "hindsight/playtest/bot.hpp"
#include "hindsight/playtest/referee.hpp"
#include "hindsight/shell/commands.hpp"
#include "hindsight/shell/presenter.hpp"

namespace hs {
namespace {

constexpr float rumble_seconds = 0.2F;

void draw_pause(Canvas& c) {
    const float scale = max(floor(c.area().max.y / 240), 1.0F);
    const Vec2 middle = c.area().center();
    c.rect(c.area(), {.color = black.faded(0.7F)});
    c.text(middle - Vec2{0, 26 * scale}, "Paused",
           {.outline = black, .align = Align::center, .scale = 2 * scale});
    c.text(middle + Vec2{0, 4 * scale}, "Press any key or button to go on",
           {.color = rgb(0xbbbbcc),
            .outline = black,
            .align = Align::center,
            .width = c.area().max.x,
            .scale = scale});
}

bool is_press(const Event& event) {
    const bool is_stick = event.control.device == Device::pad &&
                          event.control.code >= static_cast<u16>(PadControl::left_x) &&
                          event.control.code <= static_cast<u16>(PadControl::right_y);
    return event.kind == Event::Kind::control && event.value == 1 && !is_stick;
}

// One game in one window.
class Playing {
public:
    Playing(const Bundle& bundle, Simulation& run, Window& window, const Outputs& outputs)
        : bundle_(bundle),
          run_(run),
          window_(window),
          renderer_(*outputs.renderer),
          presenter_(bundle, run, outputs),
          controls_(bundle.bindings) {}

    // Both are for the whole game. Without a bot, the player plays.
    std::optional<Bot> bot;
    i64 last_tick = INT64_MAX;

    // Says whether there should be another.
    bool frame(double seconds) {
        for (const Event& event : window_.poll()) handle(event);
        presenter_.device = controls_.last_used();
        if (!paused_) presenter_.pass(seconds, [this] { return step(); });
        missing_.report(bundle_, presenter_.missing());
        render();
        return !quitting_ && run_.tick() < last_tick;
    }

private:
    void handle(const Event& event) {
        controls_.handle(event);
        if (event.kind == Event::Kind::quit) quitting_ = true;
        if (!bot && (event.kind == Event::Kind::focus_lost || event.kind == Event::Kind::pad_lost))
            set_paused(true);
        if (!is_press(event)) return;
        if (event.control == control_named("f11")) return window_.toggle_full_screen();
        if (paused_) return set_paused(false);
        if (event.control == control_named("escape") || event.control == control_named("pad.start"))
            set_paused(true);
    }

    void set_paused(bool paused) {
        paused_ = paused;
        controls_.forget_presses();
        presenter_.redraw(paused ? draw_pause : nullptr);
    }

    bool step() {
        if (run_.tick() >= last_tick) return false;
        const Vec2 from_middle = pointer_on_screen() - bundle_.game.screen.area().center();
        controls_.write(presenter_.next_actions(),
                        presenter_.list().camera.now.to_world(from_middle));
        run_.step(bot ? bot->decide(run_) : presenter_.next_actions());
        return true;
    }

    void render() {
        const auto is_pointer = [](const DrawList::OpenLayer& layer) {
            return layer.settings.space == Space::pointer;
        };
        const bool own_pointer =
            !paused_ && std::ranges::any_of(presenter_.list().layers, is_pointer);
        window_.show_pointer(!own_pointer ||
                             !bundle_.game.screen.area().contains(pointer_on_screen()));

        FrameSettings settings = presenter_.frame(window_.pixel_size());
        if (own_pointer && controls_.uses_mouse()) settings.pointer = pointer_on_screen();
        renderer_.render(settings);
    }

    Vec2 pointer_on_screen() const {
        return bundle_.game.screen.from_window(controls_.pointer(), window_.pixel_size());
    }

    const Bundle& bundle_;
    Simulation& run_;
    Window& window_;
    Renderer& renderer_;
    Presenter presenter_;
    Controls controls_;
    MissingReporter missing_;
    bool paused_ = false;
    bool quitting_ = false;
};

}  // namespace

Result<Value> play(const Bundle& bundle, const RunOptions& options) {
    const Definition& game = bundle.game;
    const u64 seed =
        options.seed.value_or(std::chrono::system_clock::now().time_since_epoch().count());
    auto bot = Bot::create(game.rules, options.bot.value_or(""), seed, game.screen.area());
    if (!bot) return fail(bot);
    auto window = Window::open(game.title, game.screen.size);
    if (!window) return fail(window);
    auto renderer = Renderer::create(bundle.assets, game.screen);
    if (!renderer) return fail(renderer);

    Mixer mixer(bundle.assets);
    const auto speaker =
        Speaker::open(sample_rate, [&mixer](std::span<float> out) { mixer.mix(out); });
    if (!speaker)
        fmt::print(stderr, "warning: playing without sound: {}\n", speaker.error().message);

    Simulation run(game.rules, bundle.content.object(), seed);
    const auto rumble = [&window](float strength) { window->rumble(strength, rumble_seconds); };
    Playing playing(bundle, run, *window, {&*renderer, speaker ? &mixer : nullptr, rumble});
    if (options.bot) playing.bot = std::move(*bot);
    if (options.ticks) playing.last_tick = *options.ticks;
    window->run(options.fps, [&playing](double seconds) { return playing.frame(seconds); });

    // A person may take as long as they like, so nobody in a window is stuck.
    Referee referee;
    referee.observe(run);
    return referee.report(run);
}

}  // namespace hs
