// What enemies shoot.
#include "rules/rules.hpp"

namespace horde {
namespace {

constexpr i32 missile_damage = 1;

void fizzle(State& s, Tick& t, Row<const Missile> missile) {
    t.cue("fizzle", missile.pos);
    s.missiles.remove(missile.id);
}

}  // namespace

void fire_volley(State& s, Tick& t, const Shoot& volley, Row<const Foe> foe) {
    const MissileKind& kind = t[volley.missile];
    for (i32 i = 0; i < volley.count; ++i) {
        const float place_in_fan = (to_float(i) + 0.5F) / to_float(volley.count) - 0.5F;
        const Vec2 heading = rotate(foe.aim, degrees(volley.arc) * place_in_fan);
        s.missiles.add({.pos = foe.pos + heading * (foe.radius / 2),
                        .vel = heading * volley.speed,
                        .radius = kind.radius,
                        .angle = kind.pointed ? angle_of(heading) : 0,
                        .life = kind.life,
                        .picture = kind.picture});
    }
    if (volley.cue) t.cue(*volley.cue, foe.pos, {.toward = foe.aim});
}

void update_missiles(State& s, Tick& t) {
    const auto missiles = s.missiles.columns();
    move(missiles.pos, missiles.vel);
    for (const i32 spent : count_down(missiles.life)) fizzle(s, t, s.missiles.row(spent));

    const TileGrid& grid = arena_of(s, t).map.grid();
    for (Row<Missile> missile : s.missiles) {
        if (grid.solid(grid.cell_at(missile.pos))) fizzle(s, t, missile);
    }
    if (s.hero.dash > 0 || s.phase != Phase::fight) return;
    for (Row<Missile> missile : within(circles(s.missiles), Circle{s.hero.pos, Hero::soft_spot})) {
        wound_hero(s, t, missile_damage, missile.pos - missile.vel);
        fizzle(s, t, missile);
    }
}

void clear_missiles(State& s, Tick& t) {
    for (Row<Missile> missile : s.missiles) fizzle(s, t, missile);
    s.missiles.clear();  // and those fired on this tick
}

}  // namespace horde
