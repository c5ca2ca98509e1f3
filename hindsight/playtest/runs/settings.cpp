#include "hindsight/playtest/runs/settings.hpp"

#include "hindsight/core/reader.hpp"
#include "hindsight/core/spelling.hpp"
#include "hindsight/playtest/bot.hpp"
#include "hindsight/playtest/runs/phrases.hpp"

namespace hs {
namespace {

Record with(Record changes, const Value& more) {
    if (const auto* members = more.get<Record>())
        changes.insert(changes.end(), members->begin(), members->end());
    return changes;
}

std::string label_of(const Value& value) {
    return value.get<std::string>() ? *value.get<std::string>() : to_json_line(value);
}

}  // namespace

void validate(const Threshold& threshold, Validation& v) {
    v.require(!threshold.of.empty(), "of", "is missing");
    v.require(threshold.at_least || threshold.at_most, "at_least", "or 'at_most' must be given");
}

void validate(const Upgrade& upgrade, Validation& v) {
    v.require(upgrade.cost > 0, "cost", "must be above zero");
    v.require(upgrade.set.get<Record>() != nullptr, "set", "must be a table of changes");
}

void validate(const Experiment& experiment, Validation& v) {
    v.require(experiment.bot.empty() || std::ranges::count(bot_names, experiment.bot) > 0, "bot",
              "is not a bot" + suggestion(experiment.bot, bot_names));
    v.require(experiment.ticks.value_or(1) > 0, "ticks", "must be at least 1");
    v.require(experiment.seeds >= 2, "seeds", "must be at least 2");
    v.require(experiment.set.is_none() || experiment.set.get<Record>(), "set",
              "must be a table of changes");
    v.require(experiment.options.empty() != experiment.vary.empty(), "options",
              "or 'vary' must be given, and not both");
    v.require(experiment.vary.empty() == experiment.values.empty(), "values", "go with 'vary'");
}

void validate(const PlaytestSettings& settings, Validation& v) {
    v.require(settings.hang_seconds >= 0.1, "hang_seconds", "must be at least 0.1");
}

Result<PlaytestSettings> read_playtest_settings(const Value& table) {
    PlaytestSettings settings;
    Problems problems;
    if (!table.is_none()) Reader(problems).read("playtest", table, object_of(settings));
    return problems.result().map([&] { return settings; });
}

std::vector<Arm> arms_of(const Experiment& experiment) {
    const Record common = with({}, experiment.set);
    std::vector<Arm> arms{{.changes = common}};
    for (const auto& [name, upgrade] : experiment.options)
        arms.push_back({name.str(), upgrade.cost, with(common, upgrade.set)});
    for (const Value& value : experiment.values)
        arms.push_back({label_of(value), 1, with(common, Record{{experiment.vary, value}})});
    return arms;
}

std::string variant_name(Name experiment, const Arm& arm) {
    return arm.name.empty() ? experiment.str() : experiment.str() + "/" + arm.name;
}

std::vector<Name> encounters_of(const Experiment& experiment) {
    return experiment.from.empty() ? std::vector{Name()} : experiment.from;
}

}  // namespace hs
