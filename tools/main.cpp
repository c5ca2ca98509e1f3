// The `hindsight` program. A command's result is one JSON object on stdout, and messages go to
// stderr.
#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "tools/bake.hpp"

namespace {

using namespace hs;

CLI::App* add_bake(CLI::App& app, BakeOptions& options) {
    CLI::App* command = app.add_subcommand("bake", "Turn a content folder into one pack");
    command->add_option("DIR", options.folder, "The content folder")->required();
    command->add_option("-o,--output", options.output, "The pack to write")->required();
    return command;
}

int finish(const Result<Value>& report, const Problems& problems) {
    for (const std::string& warning : problems.warnings()) fmt::print(stderr, "{}\n", warning);
    if (!report) {
        fmt::print(stderr, "{}\n", report.error().message);
        return EXIT_FAILURE;
    }
    fmt::print("{}\n", to_json(*report));
    return EXIT_SUCCESS;
}

}  // namespace

int main(int argc, char** argv) {
    CLI::App app("Prepares content for Hindsight games", "hindsight");
    app.require_subcommand(1);
    BakeOptions bake_options;
    add_bake(app, bake_options);
    CLI11_PARSE(app, argc, argv);

    Problems problems;
    return finish(bake(bake_options, problems), problems);
}
