// Watches a run, says when it is over, and reports how it went.
#pragma once

#include "hindsight/core/value.hpp"
#include "hindsight/sim/simulation.hpp"

namespace hs {

class Referee {
public:
    // Call after each tick.
    void observe(const Simulation& run);

    // Won, lost, or stuck: no new milestone for as long as the game's patience.
    bool is_over(const Simulation& run) const;

    // `outcome`, `ticks`, `hash` and `metrics`.
    Value report(const Simulation& run) const;

private:
    bool is_stuck(const Simulation& run) const;

    Map<Name, bool> reached_;
    i64 last_progress_ = 0;
};

Record to_record(const Metrics& metrics);

}  // namespace hs
