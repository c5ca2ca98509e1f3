// One tick of the game, and how it begins, resumes and ends.
#include "rules/rules.hpp"

namespace horde {
namespace {

void retry(State& s, Tick& t) {
    Progress progress = s.progress;
    progress.tally = s.tally;
    progress.tally.retries += 1;
    s = {.progress = progress};
    enter(s, t);
}

}  // namespace

void act(const Award& verb, State& /*unused*/, Tick& t) { t.achieve(verb.achievement); }

void act(const Gift& verb, State& s, Tick& t) { leave_gift(s, t, verb.loot); }

void set_phase(State& s, Tick& t, Phase phase) {
    s.phase = phase;
    s.phase_age = 0;
    if (phase == Phase::announce || phase == Phase::fight) return;
    t.record("score", s.score);
    t.record("wave", t.content.number_of(s.progress.wave));
    t.record("chain", s.tally.best_chain);
    if (phase == Phase::won) t.record("time", s.tally.ticks);
}

void start(State& s, Tick& t) {
    s.progress = {.wave = t.content.campaign.front(), .arms = {t.content.hero.weapon}};
    enter(s, t);
}

void enter(State& s, Tick& t) {
    s.score = s.progress.score;
    s.tally = s.progress.tally;
    s.hero = {
        .pos = arena_of(s, t).start, .health = t.content.hero.health, .arms = s.progress.arms};
    begin_wave(s, t, s.progress.wave);
}

void update(State& s, Tick& t) {
    if (s.phase == Phase::dead && t.input.retry) return retry(s, t);
    s.phase_age += 1;
    if (s.phase != Phase::dead && s.phase != Phase::won) s.tally.ticks += 1;
    if (s.phase != Phase::dead) update_hero(s, t);
    update_wave(s, t);
    update_foes(s, t);
    update_shots(s, t);
    update_missiles(s, t);
    update_pickups(s, t);

    if (s.phase == Phase::fight) run_down(s.chain_left);
    if (s.chain_left == 0) s.chain = 0;
    t.fire(t.content.triggers, s, t);
}

}  // namespace horde
