// Dangers on the floor, and the traps that lay them.
#include "rules/rules.hpp"

namespace horde {
namespace {

constexpr i32 ticks_a_burn = 20;  // between the blows that a lasting one deals to enemies
constexpr float burn_knockback = 3;
constexpr float out_of_the_wall = 12;

void spring(State& s, Tick& t, const Trap& trap) {
    for (i32 i = 0; i < count(trap.at); ++i) {
        const i32 since = s.phase_age - trap.offset - i * trap.stagger;
        if (since < 0 || since % trap.period != 0) continue;
        const bool comes_back = since / trap.period % 2 == 1;
        const Vec2 spot = trap.at[i] + (comes_back ? trap.run : Vec2{});
        const Vec2 run = comes_back ? -trap.run : trap.run;
        s.hazards.add({.pos = spot,
                       .kind = trap.hazard,
                       .cause = trap.hazard,
                       .from = spot,
                       .aim = trap.aim,
                       .vel = run / to_float(t[trap.hazard].life)});
    }
}

void spring_traps(State& s, Tick& t) {
    const i32 wave = number_in_chapter(s.progress.wave, t);
    for (const Trap& trap : chapter_of(s, t).traps) {
        if (wave >= trap.from_wave) spring(s, t, trap);
    }
}

void burn_foes(State& s, Tick& t, Row<const Hazard> hazard, const HazardKind& kind) {
    for (Row<Foe> foe : within(circles(s.foes), Circle{hazard.pos, kind.radius})) {
        if (!t[foe.kind].flies && !out_of_reach(foe))
            strike_foe(s, t, foe,
                       {kind.foe_damage, direction(hazard.pos, foe.pos) * burn_knockback});
    }
}

void strike(State& s, Tick& t, Row<Hazard> hazard, const HazardKind& kind) {
    const i32 since = hazard.age - kind.warning;
    if (since == 0 && kind.cue) t.cue(*kind.cue, hazard.pos, {.toward = hazard.aim});
    if (since == 0 && kind.volley)
        fire_volley(s, t, *kind.volley, {hazard.pos, hazard.aim, hazard.cause, out_of_the_wall});
    if (kind.foe_damage > 0 && since % ticks_a_burn == 0) burn_foes(s, t, hazard, kind);

    hazard.pos += hazard.vel;
    if (distance(hazard.pos, s.hero.pos) >= kind.radius) return;
    s.hero.drag = max(s.hero.drag, kind.drag);
    wound_hero(s, t, {kind.damage, hazard.pos, hazard.cause});
}

}  // namespace

void update_hazards(State& s, Tick& t) {
    s.hero.drag = 0;
    if (s.phase == Phase::fight) spring_traps(s, t);
    for (Row<Hazard> hazard : s.hazards) {
        const HazardKind& kind = t[hazard.kind];
        hazard.age += 1;
        if (hazard.age >= kind.warning + kind.life) {
            s.hazards.remove(hazard.id);
        } else if (is_striking(hazard, kind)) {
            strike(s, t, hazard, kind);
        }
    }
}

}  // namespace horde
