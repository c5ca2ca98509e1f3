// Everything that affects play. `Progress` holds only what the player has changed, by name; the
// rest is what is near the player now, and `enter` can rebuild it.
#pragma once

#include <hindsight/core/cache.hpp>
#include <hindsight/sim/actions.hpp>
#include <hindsight/sim/table.hpp>

#include "chart.hpp"

namespace nexus {

// What has the player's attention. From `station` on, the world stands still.
enum class Panel : u8 { none, console, map, log, station, talk, wrecked, epilogue };
HS_ENUM(Panel, none, console, map, log, station, talk, wrecked, epilogue);

enum class Order : u8 {
    none,
    open,      // `panel`: console, map or log, from flight or from each other
    close,     // back to the station or to flight; undocks; resumes after a wreck or the epilogue
    buy,       // the item `number`
    sell,      // likewise
    install,   // likewise; a full slot gives up the item `other`, or else its cheapest
    remove,    // likewise
    drop,      // likewise
    identify,  // likewise
    board,     // the hull `name`, at a station
    track,     // the mission `name`
    plot,      // a course to the system `name`; with no name, back to the objective
    accept,    // job `number` of `jobs_offered`
    abandon,   // the job `name`
    visit,     // the station's people
    choose,    // choice `number` of the talk; on a page with none, any number goes on
};
HS_ENUM(Order, none, open, close, buy, sell, install, remove, drop, identify, board, track, plot,
        accept, abandon, visit, choose);

struct Command {
    Order order = Order::none;
    i32 number = 0;
    i32 other = 0;
    Name name;
    Panel panel = Panel::none;
};
HS_FIELDS(Command, order, number, other, name, panel);

struct Actions {
    Stick steer;  // the nose turns toward it, and a hard push thrusts: for pads and thumbs
    Stick fly;    // sideways turns, up thrusts and down brakes: for keys
    Pointer aim;
    Button follow;  // steers toward `aim`
    Button fire;
    Button launch;
    Button special;
    Button ability;
    Button turbo;
    Button jump;
    Button use;
    Button console;
    Button map;
    Button log;
    Command command;
};
HS_FIELDS(Actions, steer, fly, aim, follow, fire, launch, special, ability, turbo, jump, use,
          console, map, log, command);

enum class Where : u8 { installed, cargo, shop, adrift, loot };
HS_ENUM(Where, installed, cargo, shop, adrift, loot);

struct Item {
    i32 id = 0;
    Ref<ItemKind> kind;
    Where where = Where::cargo;
    bool known = true;
    Name system;           // of a shop, or where it is adrift
    Name site;             // of a shop
    Vec2 pos;              // adrift
    u32 holder = 0;        // the key of the ship whose loot it is
    bool stock = false;    // a shop's own, which is put away when the player leaves
    bool dropped = false;  // it is not scooped up until the player has left it behind
};
HS_FIELDS(Item, id, kind, where, known, system, site, pos, holder, stock, dropped);

// A mission that has been offered, or a job that has been taken.
struct Quest {
    Name stage;
    bool done = false;
    bool briefed = false;               // the stage's opening lines have been said
    std::vector<u32> gone;              // keys of the stage's ships killed and things gathered
    i32 step = 0;                       // ticks held, or legs flown
    std::optional<Ref<System>> system;  // of a job
    i32 rank = 0;
    i32 tries = 0;  // that have failed, at this stage
};
HS_FIELDS(Quest, stage, done, briefed, gone, step, system, rank, tries);

// What the player has changed in a system that they have been to.
struct Visit {
    std::vector<u32> gone;    // keys, rising
    Map<Name, bool> spent;    // sites whose expedition has been made
    Map<Name, bool> scanned;  // sites
};
HS_FIELDS(Visit, gone, spent, scanned);

struct Tally {
    i32 ticks = 0;
    i32 travel_ticks = 0;  // in flight with no enemy near and nothing to work on
    i32 kills = 0;
    i32 deaths = 0;
    i32 missiles_downed = 0;
    i32 rocks = 0;
    i32 jumps = 0;
    i32 gates = 0;
    i32 docks = 0;
    i32 jobs = 0;
    i32 expeditions = 0;
    i32 identified = 0;
    i32 bought = 0;
    i32 earned = 0;
    i32 rams = 0;        // kills
    i32 best_blast = 0;  // the most kills by one explosion
    i32 setbacks = 0;    // stages begun again
    float damage = 0;    // taken
    Map<Ref<Ship>, i32> slain;
};
HS_FIELDS(Tally, ticks, travel_ticks, kills, deaths, missiles_downed, rocks, jumps, gates, docks,
          jobs, expeditions, identified, bought, earned, rams, best_blast, setbacks, damage, slain);

struct Progress {
    std::optional<Ref<Mission>> from;  // in a checkpoint: `enter` plays the story up to it
    u32 seed = 0;
    Ref<System> system = Ref<System>(Name("unset"));
    Name berth;  // the site where the ship last arrived or docked
    Ref<Ship> hull = "skylark";
    Map<Ref<Ship>, bool> hulls;
    i32 credits = 0;
    std::vector<Item> items;  // by rising id
    i32 last_item = 0;
    i32 refits = 0;  // counts changes to the hull and to what is installed
    i32 rank = 0;    // story missions done
    Map<Ref<Mission>, Quest> quests;
    std::optional<Ref<Mission>> tracked;
    std::optional<Ref<System>> course;  // plotted by the player
    Map<Ref<System>, Visit> visits;
    Map<Ref<Link>, bool> travelled;
    Map<Ref<Flag>, i32> flags;
    Map<Ref<Faction>, i32> standing;  // the change since the start
    Map<Ref<Rumour>, bool> rumours;
    std::vector<Line> log;  // the latest messages, oldest first
    Name chapter;           // the mission last played
    i32 since_dock = 0;     // missions done
    i32 finished = 0;       // missions and jobs
    bool trial = false;     // one fight, in place of the campaign
    bool won = false;
    Tally tally;
};
HS_FIELDS(Progress, from, seed, system, berth, hull, hulls, credits, items, last_item, refits, rank,
          quests, tracked, course, visits, travelled, flags, standing, rumours, log, chapter,
          since_dock, finished, trial, won, tally);

struct Body {
    Vec2 pos;
    Vec2 vel;
    float angle = 0;
    float radius = 0;
};
HS_FIELDS(Body, pos, vel, angle, radius);

struct Health {
    float hull = 0;
    float most_hull = 0;
    float shield = 0;
    float most_shield = 0;
    i32 calm = 1000;  // ticks since it was last hit
};
HS_FIELDS(Health, hull, most_hull, shield, most_shield, calm);

// Ticks left of each.
struct Ailments {
    i32 stun = 0;
    i32 slow = 0;
    i32 burn = 0;
};
HS_FIELDS(Ailments, stun, slow, burn);

enum class Side : u8 { friendly, hostile, neutral };
HS_ENUM(Side, friendly, hostile, neutral);

enum class Mode : u8 { idle, attack, retreat, aim, charge };
HS_ENUM(Mode, idle, attack, retreat, aim, charge);

struct Mind {
    Role role = Role::guard;
    Mode mode = Mode::idle;  // an idle guard has not seen the player; `aim` comes before a charge
    i32 timer = 0;
    Id<> target;  // with none, a hostile ship's is the player
    Vec2 home;
    i32 leg = 0;  // of a route
};
HS_FIELDS(Mind, role, mode, timer, target, home, leg);

struct Arms {
    std::array<i32, most_mounts> reload{};  // ticks left
    i32 windup = 0;                         // ticks until the mount `winding` fires
    i32 winding = 0;
    float aim = 0;  // where it will
};
HS_FIELDS(Arms, reload, windup, winding, aim);

// Any ship, turret or mine, the player's too.
struct Craft {
    Ref<Ship> ship = "skylark";
    Side side = Side::friendly;
    Body body;
    Health health;
    Ailments ailments;
    Mind mind;
    Arms arms;
    float throttle = 0;  // from -1 to 1, and up to 2 on turbo or in a charge
    i32 age = 0;         // ticks since it arrived
    i32 rank = 0;
    u32 key = 0;     // names it among the dead; zero if it was launched
    i32 force = -1;  // its place in the stage's `ships`, if it is the stage's
    Id<> mother;
    bool shielded = false;  // nothing can hurt it now
};
HS_FIELDS(Craft, ship, side, body, health, ailments, mind, arms, throttle, age, rank, key, force,
          mother, shielded);

// What only the player's ship has. Charges run from 0 to 1.
struct Pilot {
    float energy = 0;
    float spin = 0;
    float jump = 1;
    float launcher = 1;
    float special = 1;
    float ability = 1;
    float flak = 1;
    i32 ability_left = 0;  // ticks
    i32 firing = 0;        // ticks for which the guns have been held
    i32 grace = 0;         // ticks of safety
    i32 wind = 0;          // ticks until a second wind is ready
    bool turbo = false;
    bool winded = false;  // turbo ran the energy out, and waits for some
    Id<> lock;            // the enemy that guns and missiles follow
};
HS_FIELDS(Pilot, energy, spin, jump, launcher, special, ability, flak, ability_left, firing, grace,
          wind, turbo, winded, lock);

// The part of a shot, beam or blast that hurts.
struct Harm {
    Ref<Weapon> weapon;
    Side side = Side::hostile;
    float damage = 0;
    bool players = false;
};
HS_FIELDS(Harm, weapon, side, damage, players);

// With any `hull` it can be shot down.
struct Shot {
    Vec2 pos;
    Vec2 vel;
    float radius = 0;
    Harm harm;
    float hull = 0;
    i32 life = 0;
    i32 pierce = 0;
    Id<> target;
    Id<> struck;  // the last that it passed through
};
HS_FIELDS(Shot, pos, vel, radius, harm, hull, life, pierce, target, struck);

constexpr i32 beam_ticks = 8;

// It has done its harm, and is kept to be seen.
struct Beam {
    Ref<Weapon> weapon;
    Vec2 from;
    Vec2 to;
    i32 life = beam_ticks;
};
HS_FIELDS(Beam, weapon, from, to, life);

constexpr i32 blast_ticks = 20;

// It goes off as `fuse` reaches zero, and is kept to be seen until that is -`blast_ticks`.
struct Blast {
    Vec2 pos;
    float radius = 0;
    Harm harm;
    i32 fuse = 0;
};
HS_FIELDS(Blast, pos, radius, harm, fuse);

struct Rock {
    Vec2 pos;
    float radius = 0;
    float hull = 0;
    u32 key = 0;       // also chooses its picture and its spin
    bool ore = false;  // the stage wants it broken
};
HS_FIELDS(Rock, pos, radius, hull, key, ore);

enum class Boon : u8 { credits, repair, energy };
HS_ENUM(Boon, credits, repair, energy);

struct Pickup {
    Boon boon = Boon::credits;
    Vec2 pos;
    Vec2 vel;
    i32 amount = 0;
    i32 life = 0;
};
HS_FIELDS(Pickup, boon, pos, vel, amount, life);

enum class MarkKind : u8 {
    waypoint,  // fly into it
    ring,      // of a race; the first in the list is next
    zone,      // stay inside it
    cargo,     // scoop it up
    signal,    // stay beside it until it is scanned
    load,      // tow it
};
HS_ENUM(MarkKind, waypoint, ring, zone, cargo, signal, load);

// Something that the stage has put in space.
struct Mark {
    MarkKind kind = MarkKind::waypoint;
    Vec2 pos;
    Vec2 vel;
    float radius = 0;
    float done = 0;  // from 0 to 1
    u32 key = 0;
};
HS_FIELDS(Mark, kind, pos, vel, radius, done, key);

// The tracked mission's stage, while the player is in its system.
struct Scene {
    bool live = false;
    bool begun = false;  // the player has come to its place
    u64 shape = 0;       // of the stage's content: if that changes, it is built again
    i32 seconds = 0;     // since it began
    i32 clock = 0;
    i32 wave = 0;  // the next to come
    i32 lull = 0;  // ticks since the last
    i32 foes = 0;  // alive now
    i32 done = 0;  // out of `total`, for the HUD
    i32 total = 0;
    i32 time_left = 0;  // ticks, in a race
    float ward = 1;     // the share of hull that the weakest has
    float boss = 1;     // the same, of the ships that are targets
    bool towing = false;
    bool seen = false;  // by a guard
    std::vector<Mark> marks;
};
HS_FIELDS(Scene, live, begun, shape, seconds, clock, wave, lull, foes, done, total, time_left, ward,
          boss, towing, seen, marks);

struct Conversation {
    Ref<Talk> page;
    std::vector<Line> reply;  // to the last choice, shown above the page
    bool over = false;        // only the reply is left
    Name site;                // of an expedition
    bool for_stage = false;
};
HS_FIELDS(Conversation, page, reply, over, site, for_stage);

// The player's stats, and the weapons that are installed.
struct Fit {
    std::array<float, stat_count> stats{};
    std::vector<Ref<Weapon>> guns;
    std::optional<Ref<Weapon>> launcher;
    std::optional<Ref<Weapon>> special;

    float operator[](Stat stat) const { return stats[static_cast<std::size_t>(stat)]; }
};

struct State {
    Progress progress;
    Panel panel = Panel::none;
    i32 panel_age = 0;
    Name docked;  // the station's site
    std::optional<Conversation> talk;
    std::vector<Line> inbox;  // the first is showing
    i32 inbox_age = 0;
    std::optional<Tip> tip;
    i32 tip_age = 0;
    i32 system_age = 0;  // ticks since arriving
    i32 danger = 0;      // enemies near the player that are fighting
    i32 peace = 0;       // ticks since there were any

    Craft player;
    Pilot pilot;
    Scene scene;
    std::optional<Cell> woken;  // the cell of the chart round which things are awake
    Table<Craft> crafts;
    Table<Shot> shots;
    Table<Beam> beams;
    Table<Blast> blasts;
    Table<Rock> rocks;
    Table<Pickup> pickups;

    Cache<Name, Chart> chart;
    Cache<i32, Fit> fit;
    Cache<std::tuple<Name, Name, i32>, std::vector<Ref<System>>> route;
};
HS_FIELDS(State, progress, panel, panel_age, docked, talk, inbox, inbox_age, tip, tip_age,
          system_age, danger, peace, player, pilot, scene, woken, crafts, shots, beams, blasts,
          rocks, pickups, chart, fit, route);

// The world runs on behind the console, the map and the log, unless the ship is docked.
inline bool is_running(const State& s) { return s.panel < Panel::station && !s.docked; }

// What no play could have led to, and so no save may hold.
void validate(const Progress& progress, Validation& v);
void validate(const Craft& craft, Validation& v);
void validate(const State& s, Validation& v);

}  // namespace nexus
