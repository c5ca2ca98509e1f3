// Gold, food and weapons lie where they fell for a while, which draws the hero into danger.
#include "rules/rules.hpp"

namespace horde {
namespace {

constexpr float magnet_reach = 40;
constexpr float magnet_speed = 4;
constexpr float magnet_pull = 0.35F;
constexpr float friction = 0.08F;
constexpr i32 settling_ticks = 20;  // it is seen to fall before it can be taken
constexpr float gift_offset = 36;

bool is_wanted(const State& s, const Tick& t, const Loot& loot) {
    return s.phase != Phase::dead && (loot.healing == 0 || s.hero.health < t.content.hero.health);
}

void take(State& s, Tick& t, Row<const Pickup> pickup) {
    const Loot& loot = t[pickup.kind];
    Hero& hero = s.hero;
    s.score += loot.gold;
    hero.health = min(hero.health + loot.healing, t.content.hero.health);
    if (loot.weapon) {
        const i32 kept = hero.arms.weapon == *loot.weapon ? hero.arms.ammo : 0;
        hero.arms = {*loot.weapon, kept + t[*loot.weapon].ammo};
    }
    t.cue(loot.cue, pickup.pos, {.number = loot.gold});
    s.pickups.remove(pickup.id);
}

// Only gold is drawn to the hero: food and weapons are his to choose. After a wave it all comes.
void drift(const State& s, const Loot& loot, Row<Pickup> pickup) {
    const bool near = distance(pickup.pos, s.hero.pos) < magnet_reach || s.phase == Phase::cleared;
    if (loot.gold > 0 && near && pickup.age > settling_ticks && s.phase != Phase::dead) {
        approach(pickup.vel, direction(pickup.pos, s.hero.pos) * magnet_speed, magnet_pull);
    } else {
        approach(pickup.vel, {}, friction);
    }
}

}  // namespace

void drop_loot(State& s, Tick& t, Ref<Loot> kind, Vec2 pos, Vec2 vel) {
    s.pickups.add({.pos = pos, .vel = vel, .kind = kind, .life = t[kind].life});
}

void leave_gift(State& s, Tick& t, Ref<Loot> kind) {
    const Vec2 spot = arena_of(s, t).start + Vec2{t.rng.spread(gift_offset), gift_offset};
    drop_loot(s, t, kind, spot);
    t.cue("gift", spot);
}

void update_pickups(State& s, Tick& t) {
    for (const i32 stale : count_down(s.pickups.columns().life)) s.pickups.remove_at(stale);

    const TileGrid& grid = arena_of(s, t).map.grid();
    for (Row<Pickup> pickup : s.pickups) {
        const Loot& loot = t[pickup.kind];
        pickup.age += 1;
        drift(s, loot, pickup);
        pickup.pos = slide(grid, {pickup.pos, Pickup::radius / 2}, pickup.vel).pos;
        const bool touched =
            overlaps(Circle{pickup.pos, Pickup::radius}, Circle{s.hero.pos, Hero::radius});
        if (touched && pickup.age > settling_ticks && is_wanted(s, t, loot)) take(s, t, pickup);
    }
}

}  // namespace horde
