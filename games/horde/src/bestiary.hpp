// The content that is against the hero: enemies, bosses, their missiles, and dangers on the floor.
#pragma once

#include "armoury.hpp"

namespace horde {

struct MissileKind {
    Ref<Picture> picture;
    float radius = 2;
    i32 life = 400;
    bool pointed = false;  // drawn turned the way that it flies
    bool soars = false;    // over walls
    float pull = 0;        // back along the way that it set out, a tick
    float curve = 0;       // degrees a tick
    float homing = 0;      // degrees a tick
};
HS_FIELDS(MissileKind, picture, radius, life, pointed, soars, pull, curve, homing);

// A patch of floor that warns, and then strikes for a while.
struct HazardKind {
    i32 warning = 40;
    i32 life = 8;
    float radius = 10;
    i32 damage = 1;
    i32 foe_damage = 0;
    float drag = 0;                    // the share of the hero's speed that it takes
    std::optional<Ref<Picture>> omen;  // shown while it warns
    std::optional<Ref<Picture>> picture;
    std::optional<Ref<Picture>> thrown;  // seen flying to it while it warns
    bool flat = false;                   // drawn under feet
    std::optional<Ref<Cue>> cue;
    std::optional<Shoot> volley;  // as it strikes
};
HS_FIELDS(HazardKind, warning, life, radius, damage, foe_damage, drag, omen, picture, thrown, flat,
          cue, volley);

inline void validate(const HazardKind& hazard, Validation& v) {
    v.require(hazard.warning > 0, "warning", "must be at least 1");
    v.require(hazard.life > 0, "life", "must be at least 1");
}

// One picture, which faces right; or five, which face south, south-east, east, north-east and
// north. Either is mirrored for the west.
using Facings = std::vector<Ref<Picture>>;
constexpr i32 drawn_facings = 5;

struct Look {
    Facings walk;
    Facings windup;
    Facings attack;
    Facings pain;
    Facings special;  // dazed, hidden or on guard
    Facings rage;     // a boss's walk in its last stage
    Ref<Picture> shadow = "shadow_small";
    float shadow_drop = 5;
};
HS_FIELDS(Look, walk, windup, attack, pain, special, rage, shadow, shadow_drop);

inline void validate(const Look& look, Validation& v) {
    v.require(!look.walk.empty(), "walk", "needs a picture");
    for (const Facings* pose :
         {&look.walk, &look.windup, &look.attack, &look.pain, &look.special, &look.rage}) {
        v.require(count(*pose) <= 1 || count(*pose) == drawn_facings, "walk",
                  "and each other pose needs one picture or five");
    }
}

// A boss takes up this plan once its health is down to this share.
struct Stage {
    float below = 0.5F;
    Ref<Behaviour> plan;
};
HS_FIELDS(Stage, below, plan);

// For a boss that does not turn: its eye does.
struct Eye {
    Ref<Picture> iris;
    Vec2 at;
};
HS_FIELDS(Eye, iris, at);

struct Boss {
    std::vector<Stage> stages;
    Ref<Cue> stage_cue;
    Ref<Song> song = "boss";
    std::optional<Eye> eye;
    float entry_height = 220;
};
HS_FIELDS(Boss, stages, stage_cue, song, eye, entry_height);

enum class Guard : u8 {
    none,
    shield,  // stops what comes from the front, except as it strikes or reels
    stone,   // takes half of each blow while on guard
    mirror,  // throws shots back while on guard
};
HS_ENUM(Guard, none, shield, stone, mirror);

struct Enemy {
    Text name;
    Look look;
    Ref<Behaviour> plan;
    i32 health = 1;
    float radius = 6;
    float weight = 1;  // divides knockback and shoving
    float turn = 0;    // the most degrees a tick; 0 for no limit
    bool flies = false;
    bool lurks = false;  // it arrives hidden, as a chest does
    Guard guard = Guard::none;
    i32 damage = 1;
    i32 score = 10;
    Ref<Cue> hit_cue = "hit";
    Ref<Cue> death_cue;
    std::optional<Shoot> last_breath;
    std::optional<Summon> offspring;  // that it splits into
    bool rises = false;               // it may be raised from the dead
    std::vector<Spoil> spoils;
    std::optional<Boss> boss;
};
HS_FIELDS(Enemy, name, look, plan, health, radius, weight, turn, flies, lurks, guard, damage, score,
          hit_cue, death_cue, last_breath, offspring, rises, spoils, boss);

inline void validate(const Enemy& enemy, Validation& v) {
    v.require(enemy.health > 0, "health", "must be at least 1");
    v.require(enemy.weight > 0, "weight", "must be above 0");
}

// One kind of the swarm's crowd.
struct Breed {
    Ref<Picture> picture;
    i32 health = 1;
    float speed = 0.5F;
};
HS_FIELDS(Breed, picture, health, speed);

}  // namespace horde
