// Everything that changes in play. Timers count down to zero unless they say otherwise.
#pragma once

#include "content.hpp"

namespace horde {

struct Actions {
    Stick move;
    Stick attack_toward;  // arrows or the right stick
    Pointer aim;
    Button attack;  // at `aim`
    Button dash;
    bool retry = false;  // sent by the screen that follows a death
};
HS_FIELDS(Actions, move, attack_toward, aim, attack, dash, retry);

struct Armament {
    Ref<Weapon> weapon;
    i32 ammo = 0;
};
HS_FIELDS(Armament, weapon, ammo);

struct Hero {
    static constexpr float radius = 5;
    static constexpr float soft_spot = 3;  // what hurts him must reach this, so near misses miss

    Vec2 pos;
    Vec2 vel;
    Vec2 facing{0, 1};
    i32 health = 0;
    Armament arms;
    i32 cooldown = 0;
    i32 swing = 0;  // of the throwing pose
    i32 safety = 0;
    i32 dash = 0;
    i32 dash_cooldown = 0;
    i32 dash_wish = 0;  // a press that came a moment early still counts
};
HS_FIELDS(Hero, pos, vel, facing, health, arms, cooldown, swing, safety, dash, dash_cooldown,
          dash_wish);

struct Foe {
    Vec2 pos;
    Vec2 vel;    // where its plan is taking it
    Vec2 shove;  // from blows and neighbours; it fades
    float radius = 0;
    float height = 0;
    Ref<Enemy> kind;
    i32 health = 0;
    Cursor<Behaviour> mind;
    Vec2 aim{1, 0};
    Pose pose = Pose::walk;
    float lane = 0;  // the length of the warning that it shows
    bool blocked = false;
    i32 pain = 0;
    i32 age = 0;  // counts up
};
HS_FIELDS(Foe, pos, vel, shove, radius, height, kind, health, mind, aim, pose, lane, blocked, pain,
          age);

// Marks the floor where an enemy is about to appear.
struct Portal {
    Vec2 pos;
    Ref<Enemy> kind;
    i32 wait = 0;
};
HS_FIELDS(Portal, pos, kind, wait);

// The hero's.
struct Shot {
    Vec2 pos;
    Vec2 vel;
    float radius = 0;
    float angle = 0;
    i32 life = 0;
    Ref<Weapon> weapon;
    Ref<Picture> picture;
    bool returning = false;
    std::vector<Id<Foe>> struck;  // on this leg of its flight
};
HS_FIELDS(Shot, pos, vel, radius, angle, life, weapon, picture, returning, struck);

// The enemies'.
struct Missile {
    Vec2 pos;
    Vec2 vel;
    float radius = 0;
    float angle = 0;
    i32 life = 0;
    Ref<Picture> picture;
};
HS_FIELDS(Missile, pos, vel, radius, angle, life, picture);

struct Pickup {
    static constexpr float radius = 7;

    Vec2 pos;
    Vec2 vel;
    Ref<Loot> kind;
    i32 life = 0;
    i32 age = 0;  // counts up
};
HS_FIELDS(Pickup, pos, vel, kind, life, age);

// Over the whole run, retries included.
struct Tally {
    i32 ticks = 0;
    i32 kills = 0;
    i32 wounds = 0;
    i32 retries = 0;
    i32 best_chain = 0;
};
HS_FIELDS(Tally, ticks, kills, wounds, retries, best_chain);

// What a wave begins with: the game's checkpoint, and what a retry goes back to.
struct Progress {
    Ref<Wave> wave;
    i32 score = 0;
    Armament arms;
    Tally tally;
};
HS_FIELDS(Progress, wave, score, arms, tally);

enum class Phase : u8 { announce, fight, cleared, dead, won };
HS_ENUM(Phase, announce, fight, cleared, dead, won);

struct State {
    Phase phase = Phase::announce;
    i32 phase_age = 0;   // counts up
    i32 wave_clock = 0;  // counts up, and hurries while the arena is empty
    bool unhurt = true;  // in this wave
    Progress progress;
    Tally tally;
    i32 sand = 0;  // ticks that may yet be rewound in this wave

    i32 score = 0;
    i32 chain = 0;  // kills in quick succession
    i32 chain_left = 0;

    Hero hero;
    Table<Foe> foes;
    Table<Portal> portals;
    Table<Shot> shots;
    Table<Missile> missiles;
    Table<Pickup> pickups;
    Cache<std::pair<Name, Cell>, FlowField> routes;  // to the hero's cell of an arena
};
HS_FIELDS(State, phase, phase_age, wave_clock, unhurt, progress, tally, sand, score, chain,
          chain_left, hero, foes, portals, shots, missiles, pickups, routes);

// What no play could have led to, and so no save may hold.
void validate(const Hero& hero, Validation& v);
void validate(const Foe& foe, Validation& v);
void validate(const Portal& portal, Validation& v);
void validate(const Shot& shot, Validation& v);
void validate(const Missile& missile, Validation& v);
void validate(const Pickup& pickup, Validation& v);
void validate(const Progress& progress, Validation& v);
void validate(const State& s, Validation& v);

}  // namespace horde
