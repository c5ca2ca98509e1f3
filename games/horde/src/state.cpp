#include "state.hpp"

namespace horde {
namespace {

constexpr float furthest = 10'000;
constexpr float fastest = 1000;
constexpr float widest = 200;
constexpr i32 longest_timer = 1'000'000;

bool is_within(Vec2 v, float bound) { return abs(v.x) <= bound && abs(v.y) <= bound; }

bool is_timer(i32 ticks) { return ticks >= 0 && ticks <= longest_timer; }

void require_body(Vec2 pos, Vec2 vel, float radius, Validation& v) {
    v.require(is_within(pos, furthest), "pos", "is far outside any arena");
    v.require(is_within(vel, fastest), "vel", "is impossibly fast");
    v.require(radius >= 0 && radius <= widest, "radius", "is impossible");
}

}  // namespace

void validate(const Hero& hero, Validation& v) {
    require_body(hero.pos, hero.vel, Hero::radius, v);
    v.require(is_within(hero.facing, 2), "facing", "is not a direction");
    v.require(hero.health >= 0, "health", "is below nothing");
    v.require(hero.arms.weapon && hero.arms.ammo >= 0, "arms", "is no weapon");
    for (const i32 timer :
         {hero.cooldown, hero.swing, hero.safety, hero.dash, hero.dash_cooldown, hero.dash_wish}) {
        v.require(is_timer(timer), "cooldown", "or another timer is impossible");
    }
}

void validate(const Foe& foe, Validation& v) {
    require_body(foe.pos, foe.vel, foe.radius, v);
    v.require(is_within(foe.shove, fastest) && is_within(foe.aim, 2), "shove",
              "or 'aim' is impossible");
    v.require(is_within({foe.height, foe.lane}, furthest), "height", "or 'lane' is impossible");
    v.require(foe.kind && foe.health > 0, "health", "is that of no living enemy");
    v.require(foe.age >= 0 && foe.mind.elapsed >= 0, "age", "is below nothing");
}

void validate(const Portal& portal, Validation& v) {
    require_body(portal.pos, {}, 0, v);
    v.require(portal.kind && portal.wait > 0, "wait", "would never bring an enemy");
}

void validate(const Shot& shot, Validation& v) {
    require_body(shot.pos, shot.vel, shot.radius, v);
    v.require(shot.weapon && abs(shot.angle) <= tau, "weapon", "or 'angle' is impossible");
}

void validate(const Missile& missile, Validation& v) {
    require_body(missile.pos, missile.vel, missile.radius, v);
}

void validate(const Pickup& pickup, Validation& v) {
    require_body(pickup.pos, pickup.vel, Pickup::radius, v);
    v.require(pickup.kind && pickup.age >= 0, "kind", "or 'age' is impossible");
}

void validate(const Progress& progress, Validation& v) {
    v.require(progress.wave && progress.arms.weapon, "wave", "and a weapon are needed");
    v.require(progress.score >= 0 && progress.arms.ammo >= 0, "score",
              "or the ammunition is below nothing");
}

void validate(const State& s, Validation& v) {
    v.require(s.score >= 0 && s.chain >= 0 && s.chain <= longest_timer, "score",
              "or 'chain' is impossible");
    v.require(s.phase_age >= 0 && s.wave_clock >= 0 && is_timer(s.sand), "phase_age",
              "or another clock is impossible");
    v.require((s.hero.health == 0) == (s.phase == Phase::dead), "phase",
              "does not match the hero's health");
}

}  // namespace horde
