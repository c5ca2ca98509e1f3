// What the two EnTT peers share: the registry with its owning groups, and a flat grid of enemies.
#pragma once

#include <entt/entity/registry.hpp>

#include <algorithm>
#include <span>

#include "bench/swarm/scene.hpp"

namespace hs::bench {

struct BulletPos : Vec2 {};
struct BulletVel : Vec2 {};
struct Life {
    i32 ticks;
};

struct EnemyPos : Vec2 {};
struct EnemyVel : Vec2 {};
struct Damage {
    i32 points;
};

constexpr float reach = bullet_radius + enemy_radius;

inline float wrapped(float place) {
    place += place < 0 ? world_size : 0;
    return place - (place >= world_size ? world_size : 0);
}

inline void bounce(float& place, float& speed) {
    place += speed;
    if (place >= 0 && place <= world_size) return;
    place = place < 0 ? -place : 2 * world_size - place;
    speed = -speed;
}

// Square cells over the whole world, which these peers know the size of.
class Cells {
public:
    explicit Cells(i32 cell_size)
        : per_unit_(1 / to_float(cell_size)), across_(to_int(world_size) / cell_size) {}

    i32 across() const { return across_; }
    i32 along(float place) const { return static_cast<i32>(place * per_unit_); }
    i32 index(Vec2 pos) const { return along(pos.y) * across_ + along(pos.x); }

    // The corners of the block of cells from which a bullet could touch an enemy at `pos`.
    Cell first(Vec2 pos) const {
        return {max(along(pos.x - reach), 0), max(along(pos.y - reach), 0)};
    }
    Cell last(Vec2 pos) const {
        return {min(along(pos.x + reach), across_ - 1), min(along(pos.y + reach), across_ - 1)};
    }

private:
    float per_unit_;
    i32 across_;
};

// A counting sort of enemies into every cell that they reach, so that a bullet reads one cell.
class EnemyGrid {
public:
    explicit EnemyGrid(i32 cell_size)
        : cells_(cell_size), starts_(cells_.across() * cells_.across() + 1) {}

    void build(const auto& enemies) {
        std::ranges::fill(starts_, 0);
        enemies.each([&](const EnemyPos& pos, const EnemyVel&, const Damage&) {
            for_each_cell(pos, [&](i32 cell) { ++starts_[cell]; });
        });
        i32 total = 0;
#pragma GCC unroll 8
        for (i32& start : starts_) start = total += start;
        entries_.resize(starts_.back());
        enemies.each([&](const EnemyPos& pos, const EnemyVel&, Damage& damage) {
            for_each_cell(pos, [&](i32 cell) { entries_[--starts_[cell]] = {pos, &damage}; });
        });
    }

    // Damages every enemy that the bullet overlaps, and says whether there was one.
    bool strike(Vec2 bullet) const {
        const i32 cell = cells_.index(bullet);
        bool hit = false;
        for (i32 i = starts_[cell], end = starts_[cell + 1]; i < end; ++i) {
            if (distance_squared(entries_[i].pos, bullet) >= reach * reach) continue;
            entries_[i].damage->points += 1;
            hit = true;
        }
        return hit;
    }

private:
    struct Entry {
        Vec2 pos;
        Damage* damage;
    };

    void for_each_cell(Vec2 pos, auto visit) const {
        const Cell first = cells_.first(pos);
        const Cell last = cells_.last(pos);
        const i32 across = cells_.across();
        for (i32 y = first.y; y <= last.y; ++y) {
            for (i32 x = first.x; x <= last.x; ++x) visit(y * across + x);
        }
    }

    Cells cells_;
    std::vector<i32> starts_;
    std::vector<Entry> entries_;
};

// Bullets are made first, so a bullet's entity, its place in the group and its index are the same.
class EnttWorld : public Trial {
public:
    explicit EnttWorld(const Scene& to_play) : scene(to_play) {
        for (i32 i = 0; i < scene.bullets; ++i) {
            const Spawn spawn = scene.bullet(i, 0);
            const entt::entity bullet = registry.create();
            registry.emplace<BulletPos>(bullet, spawn.pos);
            registry.emplace<BulletVel>(bullet, spawn.vel);
            registry.emplace<Life>(bullet, spawn.life);
        }
        for (i32 i = 0; i < scene.enemies; ++i) {
            const Spawn spawn = scene.enemy(i);
            const entt::entity enemy = registry.create();
            registry.emplace<EnemyPos>(enemy, spawn.pos);
            registry.emplace<EnemyVel>(enemy, spawn.vel);
            registry.emplace<Damage>(enemy, 0);
        }
    }

    u64 checksum() override {
        u64 sum = 0;
        for (const auto [bullet, pos, vel, life] : bullets.each()) {
            sum += fingerprint(entt::to_entity(bullet), pos, life.ticks);
        }
        for (const auto [enemy, pos, vel, damage] : enemies.each()) {
            sum += fingerprint(entt::to_entity(enemy) - scene.bullets, pos, damage.points);
        }
        return sum;
    }

protected:
    template <class... Owned>
    using Group = decltype(entt::registry().group<Owned...>());

    void move_enemies() {
        enemies.each([](EnemyPos& pos, EnemyVel& vel, const Damage&) {
            bounce(pos.x, vel.x);
            bounce(pos.y, vel.y);
        });
    }

    Scene scene;
    u32 tick = 0;
    entt::registry registry;
    Group<BulletPos, BulletVel, Life> bullets = registry.group<BulletPos, BulletVel, Life>();
    Group<EnemyPos, EnemyVel, Damage> enemies = registry.group<EnemyPos, EnemyVel, Damage>();
};

}  // namespace hs::bench
