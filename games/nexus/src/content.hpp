// All that designers write. gear.hpp has the numbers' types, and story.hpp the words'.
#pragma once

#include "story.hpp"
#include "view/style.hpp"

namespace nexus {

struct Start {
    Ref<System> system;
    Name site;
};
HS_FIELDS(Start, system, site);

using Lair = Map<Ref<Ship>, i32>;

// How the campaign grows harder and richer with each story mission done.
struct Balance {
    float hull_a_rank = 0.05F;  // the share that other ships' hulls and shields grow by
    float damage_a_rank = 0.03F;
    float bounty_a_rank = 0.05F;
    float foe_damage = 1;   // scales what enemies do to the player
    float ally_damage = 1;  // scales what other ships do to each other
    float ward_hull = 3;    // scales that of a ship that must live
    i32 fee = 200;
    i32 fee_a_rank = 50;
    float resale = 0.5F;
    i32 unknown_price = 60;
    i32 identify_fee = 40;
    float death_fee = 0.1F;  // a share of the credits in hand
    float mercy = 0.8F;      // scales the harm taken, for each try at a stage
    Ref<Ship> hull;
    std::vector<Ref<ItemKind>> kit;
    i32 credits = 0;
    std::vector<Lair> lairs;  // of generated systems
    std::vector<Ref<ItemKind>> trial_kit;
    i32 trial_rank = 0;
};
HS_FIELDS(Balance, hull_a_rank, damage_a_rank, bounty_a_rank, foe_damage, ally_damage, ward_hull,
          fee, fee_a_rank, resale, unknown_price, identify_fee, death_fee, mercy, hull, kit,
          credits, lairs, trial_kit, trial_rank);

// For experiments with the bots.
struct Policy {
    bool side_missions = true;
    std::optional<Ref<Ship>> hull;  // flown from the start; otherwise the bot chooses by its seed
    std::optional<Ref<ItemKind>> item;  // installed for a trial
};
HS_FIELDS(Policy, side_missions, hull, item);

struct Content {
    Catalog<Weapon> weapons;
    Catalog<Ship> ships;
    Catalog<ItemKind> items;
    Catalog<StatRule> stats;
    Catalog<Faction> factions;
    Catalog<Character> characters;
    Catalog<System> systems;
    Catalog<Link> links;
    Catalog<Mission> missions;
    Catalog<Mission> jobs;
    Catalog<Mission> trials;  // fights for measuring items
    Catalog<Talk> talks;
    Catalog<Talk> expeditions;
    Catalog<Rumour> rumours;
    Catalog<Flag> flags;
    Catalog<Happening> triggers;
    std::vector<Ref<Mission>> story;
    std::vector<Text> acts;
    std::vector<Passage> epilogue;
    Start start;
    Balance balance;
    Policy policy;
    Style style;

    // Finds the catalogue that a reference is into: `content[craft.ship].title`.
    template <class T>
    const T& operator[](Ref<T> name) const;
};
HS_FIELDS(Content, weapons, ships, items, stats, factions, characters, systems, links, missions,
          jobs, trials, talks, expeditions, rumours, flags, triggers, story, acts, epilogue, start,
          balance, policy, style);

template <class T>
const T& Content::operator[](Ref<T> name) const {
    return look_up(*this, name);
}

void validate(const Content& content, Validation& v);

}  // namespace nexus
