// The verbs that content may use: in enemies' plans, and in triggers. Speeds are in pixels a tick
// and angles in degrees.
#pragma once

#include <hindsight/hindsight.hpp>

namespace horde {

using namespace hs;

struct Enemy;
struct Loot;
struct MissileKind;

enum class Pose : u8 { walk, windup, attack, dazed };
HS_ENUM(Pose, walk, windup, attack, dazed);

// Goes after the hero. Done when he is in sight and within `reach`.
struct Chase {
    float speed = 1;
    float reach = 0;
    float weave = 0;  // how far it swings from side to side
};
HS_FIELDS(Chase, speed, reach, weave);

// Circles the hero, staying about `range` away.
struct Stalk {
    float speed = 1;
    float range = 100;
};
HS_FIELDS(Stalk, speed, range);

// Stands and warns. Its aim follows the hero for `tracking` ticks, and is then fixed.
struct Windup {
    std::optional<Ref<Cue>> cue;
    i32 tracking = 1;
    float lane = 0;  // the length of the warning drawn on the floor
};
HS_FIELDS(Windup, cue, tracking, lane);

// Rushes along its aim. Done if it meets a wall.
struct Lunge {
    float speed = 3;
    std::optional<Ref<Cue>> trail;
    std::optional<Ref<Cue>> crash;
};
HS_FIELDS(Lunge, speed, trail, crash);

// A fan of missiles around its aim: once, or again `every` so many ticks.
struct Shoot {
    Ref<MissileKind> missile;
    i32 count = 1;
    float arc = 0;
    float speed = 1.5F;
    i32 every = 0;
    float turn = 0;  // of its aim after each volley; 0 aims at the hero again
    std::optional<Ref<Cue>> cue;
};
HS_FIELDS(Shoot, missile, count, arc, speed, every, turn, cue);

struct Rest {
    Pose pose = Pose::walk;
};
HS_FIELDS(Rest, pose);

// Dies by its own hand, for no score.
struct Burst {};
HS_FIELDS(Burst);

struct Summon {
    Ref<Enemy> enemy;
    i32 count = 1;
};
HS_FIELDS(Summon, enemy, count);

// Climbs out of reach. Done at `height`.
struct Rise {
    float height = 100;
    float speed = 4;
};
HS_FIELDS(Rise, height, speed);

// Falls. Done when it lands.
struct Drop {
    float speed = 4;
    std::optional<Ref<Cue>> cue;
};
HS_FIELDS(Drop, speed, cue);

using Behaviour = Plan<Chase, Stalk, Windup, Lunge, Shoot, Rest, Burst, Summon, Rise, Drop>;

struct Award {
    Ref<Achievement> achievement;
};
HS_FIELDS(Award, achievement);

// Leaves loot in the middle of the arena.
struct Gift {
    Ref<Loot> loot;
};
HS_FIELDS(Gift, loot);

using Happening = Trigger<Award, Gift>;

}  // namespace horde
