// A tiny game with one of everything that a save can hold, steered directly by its actions.
#pragma once

#include "hindsight/hindsight.hpp"
#include "hindsight/shell/bundle.hpp"

namespace vault {

using namespace hs;

struct Item {
    i32 worth = 1;
};
HS_FIELDS(Item, worth);

struct Earn {
    i32 gold = 1;
};
HS_FIELDS(Earn, gold);

using Errand = Plan<>;

struct Content {
    Catalog<Item> items;
    Catalog<Errand> plans;
    Catalog<Trigger<Earn>> triggers;
};
HS_FIELDS(Content, items, plans, triggers);

enum class Mood : u8 { calm, angry };
HS_ENUM(Mood, calm, angry);

struct Bat {
    Vec2 pos;
    Vec2 vel;
    Ref<Item> loot;
    bool awake = false;
};
HS_FIELDS(Bat, pos, vel, loot, awake);

struct Progress {
    i32 room = 1;
    i32 gold = 0;
};
HS_FIELDS(Progress, room, gold);

struct State {
    Progress progress;
    i32 gold = 0;
    i32 sand = 10'000;
    bool trapped = false;
    Mood mood = Mood::calm;
    std::optional<Ref<Item>> held;
    std::array<Ref<Item>, 2> belt;
    Map<Ref<Item>, i32> carried;
    Cursor<Errand> errand;
    Table<Bat> bats;
};
HS_FIELDS(State, progress, gold, sand, trapped, mood, held, belt, carried, errand, bats);

struct Actions {
    i32 earn = 0;
    i32 bats = 0;        // how many come in
    bool equip = false;  // with a sword and a rope, and sets off on the errand
    bool sell = false;   // what is held, which is not given up
    bool leave = false;  // the room, which is a checkpoint and a record
    bool trap = false;
};
HS_FIELDS(Actions, earn, bats, equip, sell, leave, trap);

using Vault = Game<Content, State, Actions>;

void update(State& s, Vault::Tick& t);
Vault game();

// Pairs of a text and what replaces it throughout the content.
using Rewording = std::vector<std::pair<std::string, std::string>>;

std::unique_ptr<Bundle> build(const Vault& rules = game(), const Rewording& patch = {},
                              const std::string& more_content = "");

inline Simulation start(const Bundle& bundle) {
    return {bundle.game.rules, bundle.content.object(), 1};
}

inline const State& state_of(const Simulation& run) { return run.facts().state.as<State>(); }

// `run` is a simulation, a playthrough or a host.
void play(auto& run, const Actions& actions = {}, i32 ticks = 1) {
    for (i32 i = 0; i < ticks; ++i) run.step(object_of(actions));
}

}  // namespace vault
