// Announces a wave, lets its enemies in, and moves on when they are gone.
#include "rules/rules.hpp"

namespace horde {
namespace {

constexpr i32 announce_ticks = 100;
constexpr i32 cleared_ticks = 130;
constexpr i32 last_cleared_ticks = 300;
constexpr i32 portal_ticks = 45;
constexpr float portal_scatter = 9;
constexpr i32 hurry = 5;  // how much faster the wave's clock runs while there is nothing to fight
constexpr float sprout_clearance = 70;
constexpr float above_the_middle = 45;

Vec2 away_from_hero(const State& s, Tick& t, const Rect& floor) {
    Vec2 spot = t.rng.inside(floor);
    for (i32 tries = 0; tries < 8 && distance(spot, s.hero.pos) < sprout_clearance; ++tries)
        spot = t.rng.inside(floor);
    return spot;
}

Vec2 place_of(Entrance entrance, const State& s, Tick& t) {
    const Arena& arena = arena_of(s, t);
    switch (entrance) {
        case Entrance::north: return arena.gates.north;
        case Entrance::west: return arena.gates.west;
        case Entrance::east: return arena.gates.east;
        case Entrance::south: return arena.gates.south;
        case Entrance::middle: return arena.floor().center() - Vec2{0, above_the_middle};
        case Entrance::anywhere: break;
    }
    return away_from_hero(s, t, arena.floor());
}

void advance_schedule(State& s, Tick& t) {
    for (const Group& group : t[s.progress.wave].groups) {
        const i32 since = s.wave_clock - group.at;
        if (since < 0 || s.wave_clock > group.last_tick() || since % group.every != 0) continue;
        const Vec2 place = place_of(group.from[since / group.every % count(group.from)], s, t);
        if (t[group.enemy].boss) {
            add_foe(s, t, group.enemy, place);
        } else {
            open_portal(s, t, group.enemy, place);
        }
    }
    s.wave_clock += 1;
}

bool arena_is_empty(const State& s) { return s.foes.empty() && s.portals.empty(); }

void clear_wave(State& s, Tick& t) {
    const Scoring& scoring = t.content.scoring;
    s.score += scoring.wave_bonus + (s.unhurt ? scoring.unhurt_bonus : 0);
    clear_missiles(s, t);
    set_phase(s, t, Phase::cleared);
    if (s.progress.wave != t.content.campaign.back()) t.cue("wave_clear");
}

void fight(State& s, Tick& t) {
    advance_schedule(s, t);
    for (i32 i = 1; i < hurry && arena_is_empty(s); ++i) advance_schedule(s, t);

    const auto is_out = [&](const Group& group) { return s.wave_clock > group.last_tick(); };
    if (arena_is_empty(s) && std::ranges::all_of(t[s.progress.wave].groups, is_out))
        clear_wave(s, t);
}

void move_on(State& s, Tick& t) {
    const i32 number = t.content.number_of(s.progress.wave);
    if (number < count(t.content.campaign)) {
        if (s.phase_age >= cleared_ticks) begin_wave(s, t, t.content.campaign[number]);
    } else if (s.phase_age >= last_cleared_ticks) {
        set_phase(s, t, Phase::won);
        t.cue("victory");
    }
}

void update_portals(State& s, Tick& t) {
    for (const i32 index : count_down(s.portals.columns().wait)) {
        const Row<Portal> portal = s.portals.row(index);
        add_foe(s, t, portal.kind, portal.pos);
        t.cue("spawn", portal.pos);
        s.portals.remove(portal.id);
    }
}

}  // namespace

void begin_wave(State& s, Tick& t, Ref<Wave> wave) {
    s.progress = {wave, s.score, s.hero.arms, s.tally};
    s.wave_clock = 0;
    s.unhurt = true;
    s.sand = t.content.hero.sand;
    t.checkpoint();
    set_phase(s, t, Phase::announce);
    t.cue(t[wave].cue);
    if (t[wave].gift) leave_gift(s, t, *t[wave].gift);
}

void open_portal(State& s, Tick& t, Ref<Enemy> kind, Vec2 near) {
    const Arena& arena = arena_of(s, t);
    const Vec2 spot = clamp(near + t.rng.within(portal_scatter), arena.floor());
    s.portals.add({slide(arena.map.grid(), {spot, t[kind].radius}, {}).pos, kind, portal_ticks});
}

void update_wave(State& s, Tick& t) {
    update_portals(s, t);
    if (s.phase == Phase::announce && s.phase_age >= announce_ticks) set_phase(s, t, Phase::fight);
    if (s.phase == Phase::fight) fight(s, t);
    if (s.phase == Phase::cleared) move_on(s, t);
}

}  // namespace horde
