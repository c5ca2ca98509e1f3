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

}  // namespace

Horde game() {
    return {.title = "Horde",
            .screen = {.size = {480, 270}, .background = rgb(0x0d0b14)},
            .start = start,
            .update = update,
            .draw = draw,
            .outcome = outcome,
            .milestone = [](const State& s) { return s.progress.wave; },
            .metrics = metrics,
            .expert = expert};
}

}  // namespace horde
