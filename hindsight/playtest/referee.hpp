// Watches a run, says when it is over, and reports how it went.
#pragma once

#include "hindsight/core/value.hpp"
#include "hindsight/sim/simulation.hpp"

namespace hs {

struct Referee {
    Map<Name, bool> reached;
    Name furthest;  // the last of those to be new
    i64 last_progress = 0;

    // Call after each tick. It stops the program if an invariant is broken.
    void observe(const Simulation& run);

    // Won, lost, or stuck: no new milestone for as long as the game's patience.
    bool is_over(const Simulation& run) const;

    // `outcome`, `ticks`, `hash` and `metrics`.
    Value report(const Simulation& run) const;

    bool is_stuck(const Simulation& run) const;
};
HS_FIELDS(Referee, reached, furthest, last_progress);

// The words that begin the message of a broken invariant.
constexpr std::string_view broken_invariant = "an invariant is broken: ";
void assert_invariants(const Simulation& run);

// The game's milestone, or "play" if it names none.
Name stage_of(const Simulation& run);

Record to_record(const Metrics& metrics);

}  // namespace hs
