#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "hindsight/platform/files.hpp"
#include "hindsight/shell/commands.hpp"
#include "hindsight/shell/playtest/changes.hpp"

namespace hs {
namespace {

struct Request {
    std::string command = "play";
    std::string pack;
    std::string file;
    std::vector<std::string> changes;
    RunOptions options;
};

void add_run_options(CLI::App& command, RunOptions& options) {
    command.add_option("--bot", options.bot, "Who plays: expert, average, novice or monkey");
    command.add_option("--seed", options.seed, "The run's random numbers")
        ->check(CLI::Range(i64{0}, INT64_MAX));
    command.add_option("--ticks", options.ticks, "Stop after this many ticks")
        ->check(CLI::Range(i64{0}, INT64_MAX));
    command.add_option("--from", options.from, "Start at this checkpoint");
    command.add_option("--record", options.record, "Write a replay to this file");
    command.add_option("--fps", options.fps, "Draw this many frames for each second of play")
        ->check(CLI::Range(10, 1000));
}

void describe_commands(CLI::App& app, Request& request) {
    app.add_option("--pack", request.pack, "Use this content in place of the game's own");
    app.add_option("--data-dir", request.options.data_dir,
                   "Keep profiles and saves in this folder");
    app.add_option("--set", request.changes, "Change a value of the content: hero.speed=2")
        ->allow_extra_args(false);
    app.fallthrough();
    app.require_subcommand(0, 1);

    for (CLI::App* play : {app.add_subcommand("play", "Play in a window (the default)"), &app}) {
        add_run_options(*play, request.options);
        play->add_flag("--watch", request.options.watch,
                       "Show edits to the content, and rebuilds, as they are made");
    }

    CLI::App& sim =
        *app.add_subcommand("sim", "Let a bot play with no window, and report the result");
    add_run_options(sim, request.options);
    sim.add_option("--screenshot", request.options.screenshot,
                   "Write the last tick's picture to this PNG");

    sim.add_option("--load", request.options.load, "Start from this save")->excludes("--from");
    sim.add_option("--save", request.options.save, "Save to this file at the end");
    sim.add_option("--save-every", request.options.save_every, "And after every so many ticks")
        ->needs("--save")
        ->check(CLI::Range(i64{1}, INT64_MAX));

    app.add_subcommand("replay", "Play a recording again, and check it")
        ->add_option("file", request.file)
        ->required();
    app.add_subcommand("inspect", "Show a save as JSON")
        ->add_option("file", request.file)
        ->required();
    app.add_subcommand("lock", "Write what saves may hold to a TOML file")
        ->add_option("file", request.file)
        ->required();
    app.add_subcommand("test", "Run the tests that the engine gives to every game");
    app.add_subcommand("check", "Test that the content is complete, and count it");
    app.add_subcommand("load", "Load the content and stop; the build does this");
}

Result<Value> obey(const Request& request, const Definition& game, Embedded source) {
    if (request.command == "inspect") return inspect(request.file);
    const auto other_pack = request.pack.empty() ? Bytes() : read_file(request.pack);
    if (!other_pack) return fail(other_pack);
    if (!request.pack.empty()) source.pack = *other_pack;
    const auto changes = parse_changes(request.changes);
    if (!changes) return fail(changes);
    const auto bundle = load_changed(game, source, *changes);
    if (!bundle) return fail(bundle);

    if (request.command == "check") return check(**bundle);
    for (const std::string& warning : (*bundle)->warnings) fmt::print(stderr, "{}\n", warning);
    if (request.command == "load")
        return Record{{"title", game.title}, {"warnings", count((*bundle)->warnings)}};
    if (request.command == "replay") return replay(**bundle, request.file);
    if (request.command == "lock") return lock(**bundle, request.file);
    if (request.command == "test") return self_test(**bundle);
    return request.command == "sim" ? simulate(**bundle, request.options)
                                    : play(**bundle, request.options);
}

}  // namespace

int run_command_line(const Definition& game, const Embedded& own, int argc, char** argv) {
    CLI::App app(game.title);
    Request request;
    describe_commands(app, request);
    CLI11_PARSE(app, argc, argv);
    for (const CLI::App* command : app.get_subcommands()) request.command = command->get_name();

    const Result<Value> result = obey(request, game, own);
    if (!result) {
        fmt::print(stderr, "{}\n", result.error().message);
        return 1;
    }
    fmt::print("{}\n", to_json(*result));
    return 0;
}

}  // namespace hs
