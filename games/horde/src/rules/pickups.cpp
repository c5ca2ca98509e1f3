// Gold, food, chests and weapons lie where they fell for a while, which draws the hero into danger.
#include "rules/rules.hpp"

namespace horde {
namespace {

constexpr float magnet_reach = 40;
constexpr float magnet_speed = 4;
constexpr float magnet_pull = 0.35F;
constexpr float friction = 0.08F;
constexpr i32 settling_ticks = 20;  // it is seen to fall before it can be taken
constexpr float gift_offset = 36;
constexpr float spoil_speed = 1.2F;
constexpr float weapon_toss = 2;  // clear of the hero, who may not want it
constexpr i32 news_ticks = 150;

bool is_wanted(const State& s, const Tick& t, const Loot& loot) {
    return s.phase != Phase::dead && (loot.healing == 0 || s.hero.health < full_health(s, t));
}

void take_weapon(Hero& hero, const Tick& t, Ref<Weapon> weapon) {
    const i32 kept = hero.arms.weapon == weapon ? hero.arms.ammo : 0;
    hero.arms = {weapon, kept + t[weapon].ammo};
    hero.news = news_ticks;
}

void charge_peal(State& s, Tick& t, i32 charge) {
    s.charge += charge;
    if (s.charge < t.content.swarm.shards_a_peal) return;
    s.charge = 0;
    launch(s, t, t.content.swarm.peal, s.hero.pos);
}

void take(State& s, Tick& t, Row<const Pickup> pickup) {
    const Loot& loot = t[pickup.kind];
    add_score(s, loot.gold);
    s.hero.health = min(s.hero.health + loot.healing, full_health(s, t));
    if (loot.weapon) take_weapon(s.hero, t, *loot.weapon);
    if (loot.charge > 0) charge_peal(s, t, loot.charge);
    if (!loot.contents.empty()) s.tally.chests += 1;
    drop_spoils(s, t, loot.contents, pickup.pos);
    t.cue(loot.cue, pickup.pos, {.number = loot.gold});
    s.pickups.remove(pickup.id);
}

// After a wave it all comes.
void drift(const State& s, const Loot& loot, Row<Pickup> pickup, float reach) {
    const bool near = distance(pickup.pos, s.hero.pos) < reach || s.phase == Phase::cleared;
    if (loot.is_small() && near && pickup.age > settling_ticks && s.phase != Phase::dead) {
        approach(pickup.vel, direction(pickup.pos, s.hero.pos) * magnet_speed, magnet_pull);
    } else {
        approach(pickup.vel, {}, friction);
    }
}

}  // namespace

void drop_loot(State& s, Tick& t, Ref<Loot> kind, Vec2 pos, Vec2 vel) {
    if (t[kind].weapon && !t.content.hero.finds_weapons) return;
    s.pickups.add({.pos = pos, .vel = vel, .kind = kind, .life = t[kind].life});
}

void drop_spoils(State& s, Tick& t, std::span<const Spoil> spoils, Vec2 pos) {
    const auto& armoury = chapter_of(s, t).armoury;
    for (const Spoil& spoil : spoils) {
        for (i32 i = 0; i < spoil.count; ++i) {
            if (!t.rng.chance(spoil.chance)) continue;
            if (spoil.loot) {
                const float speed = spoil_speed * sqrt(to_float(spoil.count));
                drop_loot(s, t, *spoil.loot, pos, t.rng.within(speed));
            } else if (!armoury.empty()) {
                const Ref<Loot> weapon = t.rng.pick(armoury);
                drop_loot(s, t, weapon, pos, t.rng.direction() * weapon_toss);
            }
        }
    }
}

void leave_gift(State& s, Tick& t, Ref<Loot> kind, std::optional<Vec2> spot) {
    if (!spot) spot = arena_of(s, t).start + Vec2{t.rng.spread(gift_offset), gift_offset};
    drop_loot(s, t, kind, *spot);
    t.cue("gift", spot);
}

void update_pickups(State& s, Tick& t) {
    for (const i32 stale : count_down(s.pickups.columns().life)) s.pickups.remove_at(stale);

    const TileGrid& grid = arena_of(s, t).map.grid();
    const float reach = magnet_reach * (1 + powers_of(s, t).magnet);
    for (Row<Pickup> pickup : s.pickups) {
        const Loot& loot = t[pickup.kind];
        pickup.age += 1;
        drift(s, loot, pickup, reach);
        if (pickup.vel != Vec2{} || pickup.age == 1)
            pickup.pos = slide(grid, {pickup.pos, Pickup::radius / 2}, pickup.vel).pos;
        const bool touched =
            overlaps(Circle{pickup.pos, Pickup::radius}, Circle{s.hero.pos, Hero::radius});
        if (touched && pickup.age > settling_ticks && is_wanted(s, t, loot)) take(s, t, pickup);
    }
}

}  // namespace horde
