// What the hero throws: knives that stop, axes that come back, embers that burst.
#include "rules/rules.hpp"

namespace horde {
namespace {

constexpr float hand_reach = 7;
constexpr float recoil = 0.5F;
constexpr float catch_reach = 10;

void explode(State& s, Tick& t, const Weapon& weapon, Vec2 at) {
    t.cue("blast", at);
    for (Row<Foe> foe : within(circles(s.foes), Circle{at, weapon.blast})) {
        if (!out_of_reach(foe))
            strike_foe(s, t, foe, {weapon.damage, direction(at, foe.pos) * weapon.knockback});
    }
}

void turn_back(Row<Shot> shot) {
    shot.returning = true;
    shot.struck.clear();
}

// It slows on the way out, then homes on the hero, over any wall.
void recall(State& s, Row<Shot> shot, const Weapon& weapon) {
    const Vec2 home = direction(shot.pos, s.hero.pos) * weapon.speed;
    if (shot.returning) {
        approach(shot.vel, home, 2 * weapon.recall);
        if (distance(shot.pos, s.hero.pos) < catch_reach) s.shots.remove(shot.id);
    } else if (approach(shot.vel, {}, weapon.recall)) {
        turn_back(shot);
    }
}

void meet_wall(State& s, Tick& t, Row<Shot> shot, const Hit& wall) {
    const Weapon& weapon = t[shot.weapon];
    if (weapon.blast > 0) {
        explode(s, t, weapon, wall.point);
    } else {
        t.cue("wall_tick", wall.point, {.toward = wall.normal});
    }
    if (weapon.recall == 0) return s.shots.remove(shot.id);
    shot.vel = wall.normal;
    turn_back(shot);
}

void meet_foe(State& s, Tick& t, Row<Shot> shot, Row<Foe> foe) {
    const Weapon& weapon = t[shot.weapon];
    if (out_of_reach(foe) || std::ranges::count(shot.struck, foe.id) > 0) return;
    if (weapon.blast > 0) {
        explode(s, t, weapon, foe.pos + limit(shot.pos - foe.pos, foe.radius));
    } else {
        strike_foe(s, t, foe, {weapon.damage, normalize(shot.vel) * weapon.knockback});
    }
    if (weapon.recall == 0) return s.shots.remove(shot.id);
    shot.struck.push_back(foe.id);
}

}  // namespace

void throw_weapon(State& s, Tick& t, Vec2 toward) {
    Hero& hero = s.hero;
    const Weapon& weapon = t[hero.arms.weapon];
    const Vec2 heading = rotate(toward, degrees(t.rng.spread(weapon.spread)));
    s.shots.add({.pos = hero.pos,
                 .vel = heading * weapon.speed,
                 .radius = weapon.radius,
                 .angle = angle_of(heading),
                 .life = weapon.life,
                 .weapon = hero.arms.weapon,
                 .picture = weapon.shot});
    hero.vel -= toward * recoil;
    t.cue(weapon.cue, hero.pos + toward * hand_reach, {.toward = toward});
}

void update_shots(State& s, Tick& t) {
    const auto shots = s.shots.columns();
    move(shots.pos, shots.vel);
    for (auto [shot, foe] : overlaps(circles(s.shots).swept(), circles(s.foes)))
        meet_foe(s, t, shot, foe);
    for (const i32 spent : count_down(shots.life)) s.shots.remove_at(spent);

    const TileGrid& grid = arena_of(s, t).map.grid();
    for (Row<Shot> shot : s.shots) {
        const Weapon& weapon = t[shot.weapon];
        const auto wall = shot.returning ? std::nullopt : cast(grid, shot.pos - shot.vel, shot.pos);
        if (wall) meet_wall(s, t, shot, *wall);
        if (weapon.recall > 0) recall(s, shot, weapon);
        if (weapon.blast > 0) t.cue("ember_trail", shot.pos, {.toward = -shot.vel});
        shot.angle = wrap_angle(shot.angle + degrees(weapon.spin));
    }
}

}  // namespace horde
