// One tick of the game, from the title to the ending.
#include "rules/rules.hpp"

namespace horde {
namespace {

// So that a player who is still fighting does not skip the screen by accident.
constexpr i32 retry_delay = 40;
constexpr i32 ending_delay = 150;

void place_hero(State& s, Tick& t) {
    s.hero = {
        .pos = arena_of(s, t).start, .health = t.content.hero.health, .arms = s.progress.arms};
}

void retry(State& s, Tick& t) {
    State fresh{.progress = s.progress, .tally = s.tally, .score = s.progress.score};
    fresh.tally.retries += 1;
    s = fresh;
    place_hero(s, t);
    begin_wave(s, t, s.progress.wave);
}

bool has_learned(const Tally& tally, Lesson lesson) {
    return (lesson == Lesson::move && tally.moved) ||
           (lesson == Lesson::attack && tally.attacked) || (lesson == Lesson::dash && tally.dashed);
}

void update_arena(State& s, Tick& t) {
    if (s.phase != Phase::dead && s.phase != Phase::won) s.tally.ticks += 1;
    if (s.phase != Phase::dead) update_hero(s, t);
    update_wave(s, t);
    update_foes(s, t);
    update_shots(s, t);
    update_missiles(s, t);
    update_pickups(s, t);

    if (s.phase == Phase::fight) run_down(s.chain_left);
    if (s.chain_left == 0) s.chain = 0;
    if (has_learned(s.tally, s.lesson)) s.lesson = Lesson::none;
    t.fire(t.content.triggers, s, t);
}

}  // namespace

void act(const Teach& verb, State& s, Tick& /*unused*/) { s.lesson = verb.lesson; }

void act(const Gift& verb, State& s, Tick& t) { leave_gift(s, t, verb.loot); }

void set_phase(State& s, Phase phase) {
    s.phase = phase;
    s.phase_age = 0;
}

void start(State& s, Tick& t) {
    s.progress = {.wave = t.content.campaign.front(), .arms = {t.content.hero.weapon}};
    place_hero(s, t);
}

void update(State& s, Tick& t) {
    s.phase_age += 1;
    const bool confirmed = t.input.confirm.pressed;
    if (s.phase == Phase::title) {
        if (confirmed) begin_wave(s, t, s.progress.wave);
    } else if (s.phase == Phase::dead && confirmed && s.phase_age > retry_delay) {
        retry(s, t);
    } else if (s.phase == Phase::won && confirmed && s.phase_age > ending_delay) {
        t.cue("confirm");
        t.restart();
    } else {
        update_arena(s, t);
    }
}

}  // namespace horde
