// A player that is a function. Bots act through `Actions` alone, under the rules that people have.
//
// `expert` is the game's own policy. `monkey` needs no game code: it mashes the controls, and now
// and then sends one of the commands that the game lists as legal.
#pragma once

#include "hindsight/sim/simulation.hpp"

namespace hs {

class Bot {
public:
    // With no name: `expert`, or `monkey` in a game that has no policy. The monkey points inside
    // `area`.
    static Result<Bot> create(const Rules& rules, std::string_view name, u64 seed,
                              const Rect& area);

    // The actions for the run's next tick.
    Object decide(const Simulation& run);

    std::string_view name() const { return expert_ ? "expert" : "monkey"; }

    // All that it remembers, beside the last actions, which the run has.
    Rng& memory() { return rng_; }

private:
    Bot(const Rules& rules, bool expert, u64 seed, const Rect& area);

    void mash(const Simulation& run);

    bool expert_;
    Rng rng_;
    Rect area_;
    Any actions_;
};

}  // namespace hs
