// Everything that changes, and all that a player can ask for.
#pragma once

#include <hindsight/sim/actions.hpp>

#include "content.hpp"

namespace rail {

constexpr float rail_y = 664;

enum class Mode : u8 { campaign, relaxed, endless, puzzle };
HS_ENUM(Mode, campaign, relaxed, endless, puzzle);

// The bottom left corner of the screen.
struct Meter {
    i32 gauge = 0;
    i32 counter = 0;
    i32 lamps = 0;
};
HS_FIELDS(Meter, gauge, counter, lamps);

inline void validate(const Meter& meter, Validation& v) {
    v.require(min(meter.gauge, min(meter.counter, meter.lamps)) >= 0, "counter", "is below 0");
}

struct Medals {
    bool courtesy = false;  // no transport was hit
    bool thrift = false;    // within par
    bool haste = false;     // on time

    i32 number() const { return i32{courtesy} + i32{thrift} + i32{haste}; }
};
HS_FIELDS(Medals, courtesy, thrift, haste);

struct Best {
    i32 score = 0;
    Medals medals;
};
HS_FIELDS(Best, score, medals);

struct Tally {
    i32 shots = 0;
    i32 hits = 0;   // shots that broke or cracked something
    i32 banks = 0;  // hits that banked first
    i32 best_chain = 0;
    i32 dropped = 0;
    i32 accidents = 0;
    i32 ticks = 0;
    i32 score = 0;

    i32 accuracy() const { return shots > 0 ? to_int(100 * to_float(hits) / to_float(shots)) : 0; }
};
HS_FIELDS(Tally, shots, hits, banks, best_chain, dropped, accidents, ticks, score);

inline void validate(const Tally& tally, Validation& v) {
    v.require(tally.hits >= 0 && tally.hits <= tally.shots, "hits", "must be from 0 to the shots");
}

struct EndlessRun {
    i32 round = 0;
    i32 score = 0;
    Meter meter;
};
HS_FIELDS(EndlessRun, round, score, meter);

inline void validate(const EndlessRun& run, Validation& v) {
    v.require(run.round >= 0, "round", "is below 0");
}

// One save holds every mode, so that none can cost the player another.
struct Progress {
    Mode mode = Mode::campaign;
    bool prefers_relaxed = false;
    std::optional<Ref<Level>> level;  // the first, if there is none
    Meter meter;
    EndlessRun endless;
    Map<Ref<Level>, Best> cleared;
    Tally total;
    Map<Ref<Powerup>, bool> caught;
};
HS_FIELDS(Progress, mode, prefers_relaxed, level, meter, endless, cleared, total, caught);

// A power-up in use, with the shots or ticks that it has left.
struct Charge {
    Ref<Powerup> kind;
    i32 left = 0;
};
HS_FIELDS(Charge, kind, left);

struct Gun {
    float x = field.center().x;
    float speed = 0;
    float aim = 0;  // in radians to the right of straight up
    i32 turning = 0;
    u8 loaded = 0;
    u8 next = 0;
    i32 idle = 0;     // ticks since it became ready
    i32 trigger = 0;  // ticks for which a press still counts
    std::optional<Charge> charge;

    Vec2 pos() const { return {x, rail_y}; }
};
HS_FIELDS(Gun, x, speed, aim, turning, loaded, next, idle, trigger, charge);

inline void validate(const Gun& gun, Validation& v) {
    v.require(max(gun.loaded, gun.next) <= no_hue, "loaded", "is no colour");
}

// From a shot until the board is still again.
struct Volley {
    std::vector<Slug> slugs;
    i32 chain = 0;
    bool hit = false;
    bool banked = false;
    bool spoiled = false;  // it met a transport
    bool paid = false;     // it spent the lamps
};
HS_FIELDS(Volley, slugs, chain, hit, banked, spoiled, paid);

inline void validate(const Volley& volley, Validation& v) {
    v.require(!volley.slugs.empty() && volley.chain >= 0, "slugs", "are those of no shot");
}

// Where it is follows from its age, so the guide line can look ahead exactly.
struct Craft {
    Ref<Transport> kind;
    i32 serial = 0;
    Vec2 origin;
    float heading = 1;
    i32 age = 0;    // in tenths of a tick, as time may be warped
    i32 dazed = 0;  // ticks since it was shot
};
HS_FIELDS(Craft, kind, serial, origin, heading, age, dazed);

struct Traffic {
    std::vector<Craft> crafts;
    i32 wait = 0;
    i32 launched = 0;
    i32 warp = 0;  // ticks left in its meter
    bool warping = false;
    std::optional<Charge> charge;
};
HS_FIELDS(Traffic, crafts, wait, launched, warp, warping, charge);

struct Capsule {
    Ref<Powerup> kind;
    Vec2 pos;
};
HS_FIELDS(Capsule, kind, pos);

// A puzzle before one of its shots.
struct Moment {
    Board board;
    Gun gun;
    Tally tally;
};
HS_FIELDS(Moment, board, gun, tally);

struct Stage {
    Name name;
    Ref<World> world = "harbour";
    Board board;
    i32 bricks_at_start = 0;
    Gun gun;
    std::optional<Volley> volley;
    Traffic traffic;
    std::vector<Capsule> capsules;
    Tally tally;
    std::vector<Moment> past;
    Changes changes;  // of this tick
};
HS_FIELDS(Stage, name, world, board, bricks_at_start, gun, volley, traffic, capsules, tally, past,
          changes);

enum class Phase : u8 { play, cleared, statistics, lost, map, ending };
HS_ENUM(Phase, play, cleared, statistics, lost, map, ending);

struct Mouse {
    Vec2 pos;
    bool in_use = false;
    bool has_moved = false;  // on this tick
};
HS_FIELDS(Mouse, pos, in_use, has_moved);

struct State {
    Progress progress;
    Phase phase = Phase::play;
    i32 phase_age = 0;
    Stage stage;
    Mouse mouse;
};
HS_FIELDS(State, progress, phase, phase_age, stage, mouse);

// The last three come from the title, and are obeyed in any phase.
enum class Order : u8 {
    none,
    proceed,
    retry,
    open_map,
    play,
    endless,
    relax,
    to_relaxed,
    to_puzzles,
    to_endless
};
HS_ENUM(Order, none, proceed, retry, open_map, play, endless, relax, to_relaxed, to_puzzles,
        to_endless);

struct Command {
    Order order = Order::none;
    Name level;
};
HS_FIELDS(Command, order, level);

struct Actions {
    Stick slide;
    Stick aim;
    Pointer point;
    Button fire;
    Button swap;
    Button warp;
    Command command;
};
HS_FIELDS(Actions, slide, aim, point, fire, swap, warp, command);

}  // namespace rail
