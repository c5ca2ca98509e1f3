// The content's `[playtest]` table. docs/playtest.md describes each key.
#pragma once

#include "hindsight/core/map.hpp"
#include "hindsight/core/value.hpp"

namespace hs {

struct Threshold {
    std::string of;  // a path in summary.json
    std::optional<double> at_least;
    std::optional<double> at_most;
};
HS_FIELDS(Threshold, of, at_least, at_most);

struct Upgrade {
    double cost = 1;
    Value set;
};
HS_FIELDS(Upgrade, cost, set);

// Compares either `options` or the `values` of one path with the content as it is.
struct Experiment {
    std::string metric = "won";
    bool lowest = false;     // less is better
    std::string bot;         // `average`, if the game has a policy
    std::vector<Name> from;  // checkpoints, each an encounter of its own
    std::optional<i32> ticks;
    i32 seeds = 30;
    Value set;  // for every run of it
    Map<Name, Upgrade> options;
    std::string vary;
    std::vector<Value> values;
};
HS_FIELDS(Experiment, metric, lowest, bot, from, ticks, seeds, set, options, vary, values);

struct PlaytestSettings {
    double hang_seconds = 2;
    i32 least_runs = 1;  // with fewer, the thresholds are not judged
    std::vector<Threshold> thresholds;
    Map<Name, Experiment> experiments;
};
HS_FIELDS(PlaytestSettings, hang_seconds, least_runs, thresholds, experiments);

void validate(const Threshold& threshold, Validation& v);
void validate(const Upgrade& upgrade, Validation& v);
void validate(const Experiment& experiment, Validation& v);
void validate(const PlaytestSettings& settings, Validation& v);

Result<PlaytestSettings> read_playtest_settings(const Value& table);

// One side of an experiment.
struct Arm {
    std::string name;  // empty for the baseline
    double cost = 1;
    Record changes;
};

// The baseline comes first.
std::vector<Arm> arms_of(const Experiment& experiment);

// What `--variant` calls it: "gear/boots", or "gear" for the baseline.
std::string variant_name(Name experiment, const Arm& arm);

// Its checkpoints, or the empty name for a new game.
std::vector<Name> encounters_of(const Experiment& experiment);

}  // namespace hs
