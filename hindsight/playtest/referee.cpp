#include "hindsight/playtest/referee.hpp"

#include "hindsight/core/format.hpp"

namespace hs {

void Referee::observe(const Simulation& run) {
    assert_invariants(run);
    if (!run.rules().milestone) return;
    const Name stage = stage_of(run);
    if (stage == furthest || std::exchange(reached[stage], true)) return;
    furthest = stage;
    last_progress = run.tick();
}

bool Referee::is_stuck(const Simulation& run) const {
    const Rules& rules = run.rules();
    return rules.milestone && run.outcome() == Outcome::running &&
           run.tick() - last_progress >= rules.patience;
}

bool Referee::is_over(const Simulation& run) const {
    return run.outcome() != Outcome::running || is_stuck(run);
}

Value Referee::report(const Simulation& run) const {
    const auto& metrics = run.rules().metrics;
    return Record{
        {"outcome", std::string(is_stuck(run) ? "stuck" : name_of(run.outcome()))},
        {"ticks", run.tick()},
        {"hash", hexadecimal(run.hash(), 16)},
        {"metrics", metrics ? to_record(metrics(run.facts())) : Record{}},
    };
}

void assert_invariants(const Simulation& run) {
    for (const Rules::Invariant& invariant : run.rules().invariants)
        HS_ASSERT(invariant.holds(run.facts()), std::string(broken_invariant) + invariant.name);
}

Name stage_of(const Simulation& run) {
    return run.rules().milestone ? run.rules().milestone(run.facts()) : Name("play");
}

Record to_record(const Metrics& metrics) {
    Record record;
    for (const Metric& metric : metrics) record.push_back({metric.name, metric.value});
    return record;
}

}  // namespace hs
