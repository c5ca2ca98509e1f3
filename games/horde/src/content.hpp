// What the files in content/ describe. Times are in ticks, and health in half hearts for the hero.
#pragma once

#include "verbs.hpp"

namespace horde {

struct Weapon {
    Text name;
    Ref<Picture> icon;
    Ref<Picture> shot;
    Ref<Cue> cue;
    i32 ammo = 0;  // 0 never runs out
    i32 cooldown = 12;
    i32 damage = 1;
    float speed = 5;
    float radius = 3;
    float spread = 0;
    float knockback = 2;
    i32 life = 90;
    float spin = 0;    // degrees a tick
    float recall = 0;  // the pull back to the hero; such a weapon cuts through foes
    float blast = 0;   // the radius that it hurts when it strikes
};
HS_FIELDS(Weapon, name, icon, shot, cue, ammo, cooldown, damage, speed, radius, spread, knockback,
          life, spin, recall, blast);

inline void validate(const Weapon& weapon, Validation& v) {
    v.require(weapon.cooldown > 0, "cooldown", "must be at least 1");
    v.require(weapon.life > 0, "life", "must be at least 1");
}

struct MissileKind {
    Ref<Picture> picture;
    float radius = 2;
    i32 life = 400;
    bool pointed = false;  // drawn turned the way that it flies
};
HS_FIELDS(MissileKind, picture, radius, life, pointed);

struct Loot {
    Ref<Picture> picture;
    Ref<Cue> cue;
    i32 life = 480;
    i32 gold = 0;
    i32 healing = 0;
    std::optional<Ref<Weapon>> weapon;
};
HS_FIELDS(Loot, picture, cue, life, gold, healing, weapon);

struct Spoil {
    Ref<Loot> loot;
    float chance = 1;
    i32 count = 1;
};
HS_FIELDS(Spoil, loot, chance, count);

struct Look {
    Ref<Picture> walk;
    Ref<Picture> windup;
    Ref<Picture> attack;
    std::optional<Ref<Picture>> pain;
    std::optional<Ref<Picture>> dazed;
    Ref<Picture> shadow = "shadow_small";
    float shadow_drop = 5;
};
HS_FIELDS(Look, walk, windup, attack, pain, dazed, shadow, shadow_drop);

// At half health a boss changes its plan and its look.
struct Boss {
    Ref<Behaviour> rage_plan;
    Ref<Picture> rage_look;
    Ref<Cue> rage_cue;
    Ref<Picture> iris;
    Vec2 eye;
    float entry_height = 220;
};
HS_FIELDS(Boss, rage_plan, rage_look, rage_cue, iris, eye, entry_height);

struct Enemy {
    Text name;
    Look look;
    Ref<Behaviour> plan;
    i32 health = 1;
    float radius = 6;
    float weight = 1;  // divides knockback and shoving
    bool flies = false;
    i32 damage = 1;
    i32 score = 10;
    Ref<Cue> hit_cue = "hit";
    Ref<Cue> death_cue;
    std::optional<Shoot> last_breath;
    std::vector<Spoil> spoils;
    std::optional<Boss> boss;
};
HS_FIELDS(Enemy, name, look, plan, health, radius, weight, flies, damage, score, hit_cue, death_cue,
          last_breath, spoils, boss);

inline void validate(const Enemy& enemy, Validation& v) {
    v.require(enemy.health > 0, "health", "must be at least 1");
    v.require(enemy.weight > 0, "weight", "must be above 0");
}

struct Scenery {
    Ref<Picture> picture;
    Vec2 at;
};
HS_FIELDS(Scenery, picture, at);

struct Light {
    Vec2 at;
    Color color;
    float size = 1;
};
HS_FIELDS(Light, at, color, size);

struct Gates {
    Vec2 north;
    Vec2 west;
    Vec2 east;
    Vec2 south;
};
HS_FIELDS(Gates, north, west, east, south);

struct Arena {
    Text name;
    TileMap map;
    Vec2 start;
    Gates gates;
    std::vector<Scenery> decals;
    std::vector<Scenery> props;
    std::vector<Light> lights;

    // Inside the outer walls, which even flying things cannot pass.
    Rect floor() const { return {{gates.west.x, gates.north.y}, {gates.east.x, gates.south.y}}; }
};
HS_FIELDS(Arena, name, map, start, gates, decals, props, lights);

enum class Entrance : u8 { north, west, east, south, anywhere, middle };
HS_ENUM(Entrance, north, west, east, south, anywhere, middle);

// `count` enemies, one `every` so many ticks, from each entrance in turn.
struct Group {
    i32 at = 0;
    Ref<Enemy> enemy;
    i32 count = 1;
    i32 every = 20;
    std::vector<Entrance> from{Entrance::north, Entrance::south, Entrance::west, Entrance::east};

    i32 last_tick() const { return at + (count - 1) * every; }
};
HS_FIELDS(Group, at, enemy, count, every, from);

inline void validate(const Group& group, Validation& v) {
    v.require(group.at >= 0, "at", "cannot be negative");
    v.require(group.count > 0, "count", "must be at least 1");
    v.require(group.every > 0, "every", "must be at least 1");
    v.require(!group.from.empty(), "from", "needs an entrance");
}

struct Wave {
    Text title;
    Ref<Arena> arena = "bellyard";
    Ref<Cue> cue = "wave_start";
    std::optional<Ref<Loot>> gift;
    std::vector<Group> groups;
};
HS_FIELDS(Wave, title, arena, cue, gift, groups);

struct HeroRules {
    Ref<Weapon> weapon;
    i32 health = 10;
    float speed = 1.6F;
    float grip = 0.35F;  // the most that his speed changes in a tick
    i32 safety = 80;     // after a wound
    float dash_speed = 4.2F;
    i32 dash_ticks = 11;
    i32 dash_cooldown = 45;
    i32 sand = 180;  // the ticks that he may rewind in each wave
};
HS_FIELDS(HeroRules, weapon, health, speed, grip, safety, dash_speed, dash_ticks, dash_cooldown,
          sand);

struct Scoring {
    i32 wave_bonus = 500;
    i32 unhurt_bonus = 500;
    i32 chain_ticks = 150;  // the longest gap between the kills of a chain
    i32 kills_a_step = 5;   // of the chain's multiplier
    i32 highest_multiplier = 5;
};
HS_FIELDS(Scoring, wave_bonus, unhurt_bonus, chain_ticks, kills_a_step, highest_multiplier);

inline void validate(const Scoring& scoring, Validation& v) {
    v.require(scoring.chain_ticks > 0, "chain_ticks", "must be at least 1");
    v.require(scoring.kills_a_step > 0, "kills_a_step", "must be at least 1");
}

struct Content {
    std::vector<Ref<Wave>> campaign;
    HeroRules hero;
    Scoring scoring;
    Catalog<Arena> arenas;
    Catalog<Wave> waves;
    Catalog<Enemy> enemies;
    Catalog<Enemy> bosses;
    Catalog<Behaviour> plans;
    Catalog<MissileKind> missiles;
    Catalog<Weapon> weapons;
    Catalog<Loot> loot;
    Catalog<Happening> triggers;

    // Counting from 1.
    i32 number_of(Ref<Wave> wave) const {
        return 1 + static_cast<i32>(std::ranges::find(campaign, wave) - campaign.begin());
    }
};
HS_FIELDS(Content, campaign, hero, scoring, arenas, waves, enemies, bosses, plans, missiles,
          weapons, loot, triggers);

inline void validate(const Content& content, Validation& v) {
    v.require(!content.campaign.empty(), "campaign", "needs a wave");
    for (i32 i = 0; i < count(content.campaign); ++i) {
        v.require(content.number_of(content.campaign[i]) == i + 1, "campaign",
                  "names a wave twice");
    }
}

}  // namespace horde
