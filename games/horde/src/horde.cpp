#include "horde.hpp"

namespace horde {
namespace {

Outcome outcome(const State& s) {
    if (s.phase == Phase::won) return Outcome::won;
    return s.phase == Phase::dead ? Outcome::lost : Outcome::running;
}

Metrics metrics(const State& s, const Content& content) {
    return {{"wave", content.number_of(s.progress.wave)},
            {"score", s.score},
            {"health", s.hero.health},
            {"kills", s.tally.kills},
            {"wounds", s.tally.wounds},
            {"retries", s.tally.retries},
            {"best_chain", s.tally.best_chain}};
}

Text place(const State& s, const Content& content) {
    return {"Wave {}: {}", content.number_of(s.progress.wave),
            look_up(content, s.progress.wave).title};
}

i32 rewind_reach(const State& s) { return s.phase == Phase::fight ? s.sand : 0; }

// The sand is spent for good, and a chain does not survive the turning of the glass.
void rewind_cost(State& past, const State& present, i32 ticks) {
    past.sand = present.sand - ticks;
    past.chain = 0;
    past.chain_left = 0;
}

}  // namespace

Horde game() {
    return {.title = "Horde",
            .screen = {.size = {480, 270}, .background = rgb(0x0d0b14)},
            .start = start,
            .update = update,
            .draw = draw,
            .interface = show_ending,
            .enter = enter,
            .place = place,
            .rewind_reach = rewind_reach,
            .rewind_cost = rewind_cost,
            .outcome = outcome,
            .milestone = [](const State& s) { return s.progress.wave; },
            .metrics = metrics,
            .expert = expert};
}

}  // namespace horde
