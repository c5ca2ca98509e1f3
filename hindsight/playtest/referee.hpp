// Watches a run, says when it is over, and reports how it went.
#pragma once

#include "hindsight/core/value.hpp"
#include "hindsight/sim/simulation.hpp"

namespace hs {

struct Referee {
    Map<Name, bool> reached;
    i64 last_progress = 0;

    // Call after each tick.
    void observe(const Simulation& run);

    // Won, lost, or stuck: no new milestone for as long as the game's patience.
    bool is_over(const Simulation& run) const;

    // `outcome`, `ticks`, `hash` and `metrics`.
    Value report(const Simulation& run) const;

    bool is_stuck(const Simulation& run) const;
};
HS_FIELDS(Referee, reached, last_progress);

Record to_record(const Metrics& metrics);

}  // namespace hs
