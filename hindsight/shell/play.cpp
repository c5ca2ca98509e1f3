// Play on the desktop: a cabinet with a sound device and a data folder.
#include "hindsight/core/writer.hpp"
#include "hindsight/platform/files.hpp"
#include "hindsight/platform/memory_shelf.hpp"
#include "hindsight/playtest/referee.hpp"
#include "hindsight/shell/cabinet.hpp"
#include "hindsight/shell/recorder.hpp"
#include "hindsight/shell/sound_out.hpp"

namespace hs {
namespace {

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

Services services_of(SoundOut& sound, const std::string& folder) {
    const auto export_file = [folder](const std::string& name, const Bytes& bytes) {
        std::string path = folder + "/" + name;
        return write_file(path, bytes).map([&] { return path; });
    };
    return {.conductor = [&sound] { return sound.conductor(); },
            .sound_device = [&sound] { return sound.device(); },
            .look_for_sound = [&sound] { sound.look_for_device(); },
            .export_file = export_file,
            .import_file = read_file,
            .open_place = [](const std::string& path) { return open_folder(path, false); }};
}

}  // namespace

Result<Value> play(const Bundle& bundle, const RunOptions& options) {
    auto settings = app_options(bundle, options);
    if (!settings) return fail(settings);
    SoundOut sound(bundle.assets);

    // A developer's shortcut must not overwrite anyone's autosave, or win their records.
    const bool leaves_no_trace = settings->straight_in && options.data_dir.empty();
    const std::string folder =
        options.data_dir.empty() ? data_folder(bundle.game.id) : options.data_dir;
    const auto opened =
        Cabinet::open(bundle, leaves_no_trace ? open_memory() : open_folder(folder, true),
                      services_of(sound, folder), std::move(*settings));
    if (!opened) return fail(opened);
    Cabinet& cabinet = **opened;
    Playthrough& game = cabinet.shell().host.game();
    const Recorder recorder(
        bundle, game, options.record,
        leaves_no_trace ? bundle.game.id + "-crash.replay" : folder + "/crash.replay");

    cabinet.window().run(options.fps, [&](double seconds) {
        if (const auto why = sound.take_loss()) cabinet.tell_of_silence(*why);
        return cabinet.frame(seconds);
    });

    // A person may take as long as they like, so nobody in a window is stuck.
    const Referee referee{.last_progress = game.run().tick()};
    if (auto recorded = recorder.finish(to_value(object_of(referee))); !recorded)
        return fail(recorded);
    return referee.report(game.run());
}

}  // namespace hs
