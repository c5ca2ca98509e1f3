// Joins the app to a real window, sound device and data folder.
#include <fmt/core.h>

#include "hindsight/core/writer.hpp"
#include "hindsight/platform/files.hpp"
#include "hindsight/platform/memory_shelf.hpp"
#include "hindsight/platform/window.hpp"
#include "hindsight/playtest/referee.hpp"
#include "hindsight/shell/app.hpp"
#include "hindsight/shell/commands.hpp"
#include "hindsight/shell/recorder.hpp"
#include "hindsight/shell/sound_out.hpp"

namespace hs {
namespace {

constexpr float rumble_seconds = 0.2F;

Result<AppOptions> app_options(const Bundle& bundle, const RunOptions& run) {
    AppOptions options{.seed = run.seed,
                       .straight_in = run.bot || !run.from.empty(),
                       .from = Name::from(run.from),
                       .last_tick = run.ticks.value_or(INT64_MAX)};
    if (const auto found = options.from ? bundle.checkpoint(run.from) : nullptr; !found)
        return fail(found);
    if (!run.bot) return options;
    auto bot =
        Bot::create(bundle.game.rules, *run.bot, run.seed.value_or(1), bundle.game.screen.area());
    if (!bot) return fail(bot);
    options.bot = std::move(*bot);
    return options;
}

Services services_of(Window& window, Renderer& renderer, SoundOut& sound,
                     const std::string& folder) {
    const auto export_file = [folder](const std::string& name, const Bytes& bytes) {
        const std::string path = folder + "/" + name;
        return write_file(path, bytes).map([&] { return path; });
    };
    return {
        .renderer = &renderer,
        .conductor = [&sound] { return sound.conductor(); },
        .sound_device = [&sound] { return sound.device(); },
        .look_for_sound = [&sound] { sound.look_for_device(); },
        .set_full_screen = [&window](bool full) { window.set_full_screen(full); },
        .rumble = [](i64 pad, float strength) { Window::rumble(pad, strength, rumble_seconds); },
        .export_file = export_file,
        .import_file = read_file,
        .open_place = [](const std::string& path) { return open_folder(path, false); }};
}

}  // namespace

Result<Value> play(const Bundle& bundle, const RunOptions& options) {
    auto settings = app_options(bundle, options);
    if (!settings) return fail(settings);
    auto window = Window::open(bundle.game.title, bundle.game.screen.size);
    if (!window) return fail(window);
    auto renderer = Renderer::create(bundle.assets, bundle.game.screen);
    if (!renderer) return fail(renderer);
    SoundOut sound(bundle.assets);

    // A developer's shortcut must not overwrite anyone's autosave, or win their records.
    const bool leaves_no_trace = settings->straight_in && options.data_dir.empty();
    const std::string folder =
        options.data_dir.empty() ? data_folder(bundle.game.id) : options.data_dir;
    App app(bundle, leaves_no_trace ? open_memory() : open_folder(folder, true),
            services_of(*window, *renderer, sound, folder), std::move(*settings));
    Playthrough& game = app.shell().host.game();
    const Recorder recorder(
        bundle, game, options.record,
        leaves_no_trace ? bundle.game.id + "-crash.replay" : folder + "/crash.replay");

    MissingReporter missing;
    window->run(options.fps, [&](double seconds) {
        if (const auto why = sound.take_loss()) {
            fmt::print(stderr, "warning: playing without sound: {}\n", *why);
            app.shell().ui.tell("There is no sound device. The options say more.",
                                Widget::Tone::warning);
        }
        for (const Event& event : window->poll()) app.handle(event);
        app.frame(seconds, window->pixel_size());
        renderer->render(app.frame_settings());
        Window::show_pointer(!app.draws_own_pointer());
        Window::set_typing(app.shell().ui.is_typing());
        missing.report(bundle, app.presenter().missing());
        return !app.finished();
    });

    // A person may take as long as they like, so nobody in a window is stuck.
    const Referee referee{.last_progress = game.run().tick()};
    if (auto recorded = recorder.finish(to_value(object_of(referee))); !recorded)
        return fail(recorded);
    return referee.report(game.run());
}

}  // namespace hs
