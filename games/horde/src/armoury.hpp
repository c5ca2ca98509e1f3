// The content that is on the hero's side: what he throws, finds and learns.
#pragma once

#include "verbs.hpp"

namespace horde {

// Walls matter to the first four.
enum class Flight : u8 {
    straight,   // until it meets a wall
    leaping,    // and from each foe to the next
    banking,    // off walls
    returning,  // slows, and comes back to the hero
    seeking,    // turns toward the nearest foe, over any wall
    lobbed,     // over walls
    orbiting,   // round the hero
    still,
};
HS_ENUM(Flight, straight, leaping, banking, returning, seeking, lobbed, orbiting, still);

// Anything of the hero's that hurts: a knife, a blast, a pool, a ring of sound.
struct ShotKind {
    std::optional<Ref<Picture>> picture;  // without one it is a ring of its `glow`
    bool pointed = true;                  // drawn turned the way that it flies
    Color glow = transparent;
    Flight flight = Flight::straight;
    i32 damage = 1;
    float speed = 0;
    float steer = 0;  // the most that its velocity changes in a tick; an orbit's radius
    float spin = 0;   // degrees a tick
    float radius = 3;
    float growth = 0;  // of its radius, a tick
    float knockback = 2;
    i32 life = 90;
    i32 pierce = 0;                       // the foes that it passes through
    i32 rehit = 0;                        // the ticks after which it may hurt the same foes again
    i32 chill = 0;                        // the ticks for which it slows a foe
    bool sunders = false;                 // no guard stops it
    bool parries = false;                 // it breaks missiles
    std::optional<Ref<ShotKind>> leaves;  // where it ends
    std::optional<Ref<Cue>> cue;
    std::optional<Ref<Cue>> trail;
};
HS_FIELDS(ShotKind, picture, pointed, glow, flight, damage, speed, steer, spin, radius, growth,
          knockback, life, pierce, rehit, chill, sunders, parries, leaves, cue, trail);

inline void validate(const ShotKind& shot, Validation& v) {
    v.require(shot.life > 0, "life", "must be at least 1");
    v.require(shot.flight != Flight::orbiting || shot.steer > 0, "steer", "must be above 0");
}

struct Weapon {
    Text name;
    Text note;
    Ref<Picture> icon;
    Ref<ShotKind> shot;
    Ref<Cue> cue;
    i32 ammo = 0;  // in a pickup
    i32 cooldown = 12;
    i32 count = 1;
    float arc = 0;
    float spread = 0;
    float recoil = 0.5F;
    float reach = 400;  // beyond which it is not worth throwing
};
HS_FIELDS(Weapon, name, note, icon, shot, cue, ammo, cooldown, count, arc, spread, recoil, reach);

inline void validate(const Weapon& weapon, Validation& v) {
    v.require(weapon.cooldown > 0, "cooldown", "must be at least 1");
}

struct Spoil {
    std::optional<Ref<Loot>> loot;  // without it, a weapon from the chapter's armoury
    float chance = 1;
    i32 count = 1;
};
HS_FIELDS(Spoil, loot, chance, count);

struct Loot {
    Ref<Picture> picture;
    Ref<Cue> cue;
    i32 life = 480;
    i32 gold = 0;
    i32 healing = 0;
    i32 charge = 0;  // toward the swarm's peal
    std::optional<Ref<Weapon>> weapon;
    std::vector<Spoil> contents;

    // Coins and shards fly to the hero. The rest are his to choose.
    bool is_small() const { return gold > 0 || charge > 0; }
};
HS_FIELDS(Loot, picture, cue, life, gold, healing, charge, weapon, contents);

// What boons add up to. The floats are shares of what he would have without them.
struct Powers {
    float haste = 0;
    float might = 0;
    float reach = 0;
    float magnet = 0;
    i32 health = 0;
    i32 volley = 0;
    i32 pierce = 0;
    i32 dash = 0;
};
HS_FIELDS(Powers, haste, might, reach, magnet, health, volley, pierce, dash);

// A choice between surges of the swarm.
struct Boon {
    Text name;
    Text note;
    Ref<Picture> icon;
    i32 most = 5;
    Powers gives;
    std::optional<Ref<Weapon>> ally;  // a weapon that throws itself
};
HS_FIELDS(Boon, name, note, icon, most, gives, ally);

}  // namespace horde
