// A tiny RPG with an inventory, a shop, missions in stages and a guard with a plan: what the larger
// games ask of the engine.
#pragma once

#include "hindsight/hindsight.hpp"
#include "hindsight/shell/sim.hpp"
#include "tests/support/baking.hpp"

namespace quest {

using namespace hs;

struct Item {
    i32 price = 1;
    std::optional<Ref<Picture>> icon;
};
HS_FIELDS(Item, price, icon);
inline void validate(const Item& item, Validation& v) {
    v.require(item.price > 0, "price", "must be above 0");
}

struct Note {
    std::string text;
};
HS_FIELDS(Note, text);
struct Earn {
    i32 gold = 1;
};
HS_FIELDS(Earn, gold);
struct Stage;
struct Begin {
    Ref<Stage> stage;
};
HS_FIELDS(Begin, stage);
using Triggers = Catalog<Trigger<Note, Earn, Begin>>;

struct Stage {
    Triggers triggers;
};
HS_FIELDS(Stage, triggers);

struct Walk {
    float to = 0;
    float speed = 1;
};
HS_FIELDS(Walk, to, speed);
struct Switch;
using Patrol = Plan<Walk, Switch>;
struct Switch {
    Ref<Patrol> plan;
};
HS_FIELDS(Switch, plan);

struct Content {
    Catalog<Item> items;
    Catalog<Patrol> plans;
    Catalog<Stage> stages;
    Triggers triggers;
    Condition shop_open;
};
HS_FIELDS(Content, items, plans, stages, triggers, shop_open);

enum class Weather : u8 { sun, rain };
HS_ENUM(Weather, sun, rain);

struct Guard {
    float x = 0;
    Cursor<Patrol> mind;
};
HS_FIELDS(Guard, x, mind);

struct State {
    i32 gold = 0;
    float luck = 0;
    Weather weather = Weather::sun;
    std::optional<Ref<Item>> held;
    Map<Ref<Item>, i32> carried;
    Ref<Stage> stage;
    Guard captain;
    Table<Guard> guards;
    std::string log;
};
HS_FIELDS(State, gold, luck, weather, held, carried, stage, captain, guards, log);

struct Buy {
    Ref<Item> item;
};
HS_FIELDS(Buy, item);

struct Actions {
    Button work;
    Button quit;
    std::vector<Buy> purchases;
};
HS_FIELDS(Actions, work, quit, purchases);

using Quest = Game<Content, State, Actions>;

inline void act(const Note& note, State& s) { s.log += note.text; }
inline void act(const Earn& earn, State& s) { s.gold += earn.gold; }
inline void act(const Begin& begin, State& s) { s.stage = begin.stage; }
inline bool act(const Walk& walk, Part<Guard> guard) {
    return approach(guard.x, walk.to, walk.speed);
}
inline bool act(const Switch& to, Part<Guard> guard) {
    guard.mind = {to.plan};
    return true;
}

inline void update(State& s, Quest::Tick& t) {
    if (t.input.quit.pressed) t.restart();
    if (t.input.work.pressed) s.gold += 1;
    if (t.input.work.released) s.luck = t.rng.unit();
    for (const Buy& buy : t.input.purchases) {
        if (!t.holds(t.content.shop_open, s) || s.gold < t[buy.item].price) continue;
        s.gold -= t[buy.item].price;
        s.carried[buy.item] += 1;
    }
    t.follow(s.captain.mind, Part<Guard>(s.captain));
    for (Row<Guard> guard : s.guards) t.follow(guard.mind, guard);
    t.fire(t.content.triggers, s);
    if (s.stage) t.fire(t[s.stage].triggers, s);
}

inline bool has(const State& s, const Content& /*unused*/, Ref<Item> item, i32 least) {
    return s.carried.get(item) >= least;
}

inline std::vector<Actions> commands(const State& /*unused*/, const Content& content) {
    std::vector<Actions> legal;
    for (const auto& [name, item] : content.items) legal.push_back({.purchases = {{name}}});
    return legal;
}

inline Quest game() {
    return {.update = update,
            .draw = [](const State&, Canvas&) {},
            .queries = {{"has", has}},
            .commands = commands};
}

inline auto start(std::string_view toml, u64 seed = 1) {
    return Sim(game(), {.seed = seed, .pack = test::baked(toml)});
}

}  // namespace quest
