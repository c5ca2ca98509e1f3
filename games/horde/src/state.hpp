// Everything that changes in play. Timers count down to zero unless they say otherwise.
#pragma once

#include "content.hpp"

namespace horde {

struct Actions {
    Stick move;
    Stick attack_toward;  // arrows or the right stick
    Pointer aim;
    Button attack;  // at `aim`; or go there, for a player who has only a pointer
    Button fire;    // the way that he faces
    Button dash;
    Letter letter;
    bool retry = false;  // sent by the screen that follows a death
    i32 choice = 0;      // of the boons on offer, counting from 1
};
HS_FIELDS(Actions, move, attack_toward, aim, attack, fire, dash, letter, retry, choice);

// What the player has been doing, which decides what the arrows and a click mean.
struct Hands {
    bool thumbs = false;        // the sticks are real ones, or on a touch screen
    bool keys_walk = false;     // so a click throws
    bool arrows_throw = false;  // since something else has walked
    bool automatic = false;     // he throws for himself
    Vec2 heading{0, 1};         // of his last step, but for steps made while firing ahead
    std::optional<Vec2> goal;   // where a pointer has sent him
    Vec2 last_click;
    i32 double_click = 0;
    i32 spelt = 0;  // letters of the secret word
};
HS_FIELDS(Hands, thumbs, keys_walk, arrows_throw, automatic, heading, goal, last_click,
          double_click, spelt);

// With no ammunition it is the weapon that never runs out.
struct Armament {
    Ref<Weapon> weapon = "knife";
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
    i32 ward = 0;
    Armament arms;
    i32 cooldown = 0;
    i32 swing = 0;  // of the throwing pose
    i32 safety = 0;
    i32 dash = 0;
    i32 dash_cooldown = 0;
    i32 dash_wish = 0;  // a press that came a moment early still counts
    i32 news = 0;       // of a new weapon
    float drag = 0;     // the share of his speed that the floor is taking
};
HS_FIELDS(Hero, pos, vel, facing, health, ward, arms, cooldown, swing, safety, dash, dash_cooldown,
          dash_wish, news, drag);

struct Foe {
    Vec2 pos;
    Vec2 vel;    // where its plan is taking it
    Vec2 shove;  // from blows and neighbours; it fades
    float radius = 0;
    float height = 0;
    Ref<Enemy> kind;
    i32 health = 0;
    Cursor<Behaviour> mind;
    i32 stage = 0;  // how many of a boss's it has entered
    Vec2 aim{1, 0};
    Pose pose = Pose::walk;
    float lane = 0;   // the length of the warning that it shows, or of its beams
    i32 rays = 1;     // of those
    float sweep = 0;  // how fast its beams turn; 0 while it has none
    Vec2 wall;        // out of the one that it has just run into
    i32 pain = 0;
    i32 chill = 0;
    i32 age = 0;  // counts up
    std::vector<Ref<Loot>> sack;
};
HS_FIELDS(Foe, pos, vel, shove, radius, height, kind, health, mind, stage, aim, pose, lane, rays,
          sweep, wall, pain, chill, age, sack);

// One of the swarm's crowd.
struct Mite {
    static constexpr float radius = 3;

    Vec2 pos;
    Vec2 vel;
    float speed = 0;
    float lean = 0;  // to the left or right of the way to the hero
    i32 health = 0;
    i32 pain = 0;  // while it lasts, nothing more hurts it
    Ref<Picture> picture;
};
HS_FIELDS(Mite, pos, vel, speed, lean, health, pain, picture);

// Marks the floor where an enemy is about to appear.
struct Portal {
    Vec2 pos;
    Ref<Enemy> kind;
    i32 wait = 0;
};
HS_FIELDS(Portal, pos, kind, wait);

struct Grave {
    Vec2 pos;
    Ref<Enemy> kind;
};
HS_FIELDS(Grave, pos, kind);

// The hero's.
struct Shot {
    Vec2 pos;
    Vec2 vel;
    float radius = 0;
    float angle = 0;
    i32 life = 0;
    Ref<ShotKind> kind;
    i32 damage = 0;
    i32 force = 0;  // each thing that it strikes takes some, and it ends with none
    bool returning = false;
    std::vector<Id<Foe>> struck;  // on this leg of its flight
};
HS_FIELDS(Shot, pos, vel, radius, angle, life, kind, damage, force, returning, struck);

// The enemies'.
struct Missile {
    Vec2 pos;
    Vec2 vel;
    Vec2 pull;
    float radius = 0;
    i32 life = 0;
    Ref<MissileKind> kind;
    Name cause;
};
HS_FIELDS(Missile, pos, vel, pull, radius, life, kind, cause);

struct Hazard {
    Vec2 pos;
    Ref<HazardKind> kind;
    Name cause;
    Vec2 from;  // where it was thrown from
    Vec2 aim{0, 1};
    Vec2 vel;     // once it strikes
    i32 age = 0;  // counts up
};
HS_FIELDS(Hazard, pos, kind, cause, from, aim, vel, age);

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
    i32 dealt = 0;  // the health taken from enemies
    i32 wounds = 0;
    i32 retries = 0;
    i32 waves = 0;  // cleared
    i32 best_chain = 0;
    i32 chests = 0;
    i32 largest_crowd = 0;
    std::array<i32, scheme_count> throws{};  // by `Scheme`
};
HS_FIELDS(Tally, ticks, kills, dealt, wounds, retries, waves, best_chain, chests, largest_crowd,
          throws);

// What a wave begins with: the game's checkpoint, and what a retry goes back to.
struct Progress {
    Ref<Wave> wave;
    std::optional<Ref<Difficulty>> difficulty;
    i32 score = 0;
    Armament arms;
    Tally tally;
    i32 candles_burnt = 0;  // in this chapter
    bool warded = false;    // in this chapter
    i32 lap = 0;            // of the swarm's last surge
    Map<Ref<Boon>, i32> boons;
};
HS_FIELDS(Progress, wave, difficulty, score, arms, tally, candles_burnt, warded, lap, boons);

enum class Phase : u8 { story, announce, fight, cleared, choose, dead, epilogue, won };
HS_ENUM(Phase, story, announce, fight, cleared, choose, dead, epilogue, won);

using Routes = Cache<std::pair<Name, Cell>, FlowField>;  // to a cell of an arena

struct State {
    Phase phase = Phase::announce;
    i32 phase_age = 0;     // counts up
    i32 wave_clock = 0;    // counts up, and hurries while the arena is empty
    bool unhurt = true;    // in this wave
    bool endless = false;  // the wave is a surge of the swarm
    Progress progress;
    Tally tally;
    i32 candles = 0;  // retries that are left
    i32 sand = 0;     // ticks that may yet be rewound in this wave

    i32 score = 0;
    i32 chain = 0;  // kills in quick succession
    i32 chain_left = 0;
    i32 charge = 0;  // toward the swarm's peal
    std::vector<Ref<Boon>> offers;

    Hands hands;
    Hero hero;
    Table<Foe> foes;
    Table<Mite> mites;
    Table<Portal> portals;
    Table<Shot> shots;
    Table<Missile> missiles;
    Table<Hazard> hazards;
    Table<Pickup> pickups;
    std::vector<Grave> graves;  // the newest last
    Routes routes_to_hero;
    Routes routes_to_goal;
};
HS_FIELDS(State, phase, phase_age, wave_clock, unhurt, endless, progress, tally, candles, sand,
          score, chain, chain_left, charge, offers, hands, hero, foes, mites, portals, shots,
          missiles, hazards, pickups, graves, routes_to_hero, routes_to_goal);

// What no play could have led to, and so no save may hold.
void validate(const Hands& hands, Validation& v);
void validate(const Hero& hero, Validation& v);
void validate(const Foe& foe, Validation& v);
void validate(const Mite& mite, Validation& v);
void validate(const Portal& portal, Validation& v);
void validate(const Grave& grave, Validation& v);
void validate(const Shot& shot, Validation& v);
void validate(const Missile& missile, Validation& v);
void validate(const Hazard& hazard, Validation& v);
void validate(const Pickup& pickup, Validation& v);
void validate(const Progress& progress, Validation& v);
void validate(const State& s, Validation& v);

}  // namespace horde
