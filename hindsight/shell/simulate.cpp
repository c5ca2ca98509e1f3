#include "hindsight/platform/offscreen.hpp"
#include "hindsight/platform/png.hpp"
#include "hindsight/playtest/bot.hpp"
#include "hindsight/playtest/referee.hpp"
#include "hindsight/shell/commands.hpp"
#include "hindsight/shell/presenter.hpp"

namespace hs {
namespace {

using Step = std::function<bool()>;

constexpr i64 default_ticks = 1'000'000;

// Small screens are enlarged to about the size that people play them at.
Cell screenshot_size(const Screen& screen) {
    const i32 scale = max(1440 / max(screen.size.x, screen.size.y), 1);
    return {screen.size.x * scale, screen.size.y * scale};
}

// Runs the real loop, against a clock that shows exactly `fps` frames a second.
Result<> run_drawing(const Bundle& bundle, const Simulation& run, const RunOptions& options,
                     const Step& step) {
    const auto context = Offscreen::open();
    if (!context) return fail(context);
    auto renderer = Renderer::create(bundle.assets, bundle.game.screen);
    if (!renderer) return fail(renderer);

    Presenter presenter(bundle, run, {.renderer = &*renderer});
    const double frame_seconds = 1.0 / (options.fps > 0 ? options.fps : ticks_per_second);
    for (bool going = true; going;) {
        presenter.pass(frame_seconds, [&] { return going = step(); });
        if (options.fps > 0) renderer->render_offscreen(presenter.frame(bundle.game.screen.size));
    }
    MissingReporter().report(bundle, presenter.missing());
    if (options.screenshot.empty()) return {};
    return write_png(options.screenshot,
                     renderer->capture({.size = screenshot_size(bundle.game.screen)}));
}

}  // namespace

Result<Value> simulate(const Bundle& bundle, const RunOptions& options) {
    const Definition& game = bundle.game;
    const u64 seed = options.seed.value_or(1);
    auto bot = Bot::create(game.rules, options.bot.value_or(""), seed, game.screen.area());
    if (!bot) return fail(bot);

    Simulation run(game.rules, bundle.content.object(), seed);
    Referee referee;
    const Step step = [&] {
        if (run.tick() >= options.ticks.value_or(default_ticks) || referee.is_over(run))
            return false;
        run.step(bot->decide(run));
        referee.observe(run);
        return true;
    };

    if (options.fps > 0 || !options.screenshot.empty()) {
        if (auto drawn = run_drawing(bundle, run, options, step); !drawn) return fail(drawn);
    } else {
        while (step()) {
        }
    }
    return referee.report(run);
}

}  // namespace hs
