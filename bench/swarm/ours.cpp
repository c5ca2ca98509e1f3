// Hindsight's side, written as a game would write it.
#include "bench/swarm/scene.hpp"
#include "hindsight/sim/overlaps.hpp"
#include "hindsight/sim/swarm.hpp"

namespace hs::bench {
namespace {

constexpr Rect world{{0, 0}, {world_size, world_size}};

struct Bullet {
    static constexpr float radius = bullet_radius;
    Vec2 pos;
    Vec2 vel;
    i32 life = 0;
};
HS_FIELDS(Bullet, pos, vel, life);

struct Enemy {
    static constexpr float radius = enemy_radius;
    Vec2 pos;
    Vec2 vel;
    i32 damage = 0;
};
HS_FIELDS(Enemy, pos, vel, damage);

class Swarm : public Trial {
public:
    explicit Swarm(const Scene& scene) : scene_(scene) {
        for (i32 i = 0; i < scene.bullets; ++i) bullets_.add(new_bullet(i));
        for (i32 i = 0; i < scene.enemies; ++i) {
            const Spawn spawn = scene.enemy(i);
            enemies_.add({spawn.pos, spawn.vel});
        }
        settle();
    }

    void step() override {
        ++tick_;
        const auto bullets = bullets_.columns();
        const auto enemies = enemies_.columns();
        move_wrapping(bullets.pos, bullets.vel, world);
        move_bouncing(enemies.pos, enemies.vel, world);
        const std::vector<i32> expired = count_down(bullets.life);

        const Id<Bullet> first = bullets_.id_at(0);
        for (auto [bullet, enemy] : overlaps(circles(bullets_), circles(enemies_))) {
            enemy.damage += 1;
            bullet = new_bullet(static_cast<i32>(bullet.id.serial - first.serial));
        }
        for (const i32 index : expired) bullets[index] = new_bullet(index);
        settle();
    }

    u64 checksum() override {
        u64 sum = 0;
        for (u32 i = 0; const auto row : bullets_) sum += fingerprint(i++, row.pos, row.life);
        for (u32 i = 0; const auto row : enemies_) sum += fingerprint(i++, row.pos, row.damage);
        return sum;
    }

private:
    Bullet new_bullet(i32 index) const {
        const Spawn spawn = scene_.bullet(index, tick_);
        return {spawn.pos, spawn.vel, spawn.life};
    }

    // The engine does this for a game, so it counts as part of the tick.
    void settle() {
        bullets_.settle();
        enemies_.settle();
    }

    Scene scene_;
    u32 tick_ = 0;
    Table<Bullet> bullets_;
    Table<Enemy> enemies_;
};

}  // namespace

std::unique_ptr<Trial> start_hindsight(const Scene& scene) {
    return std::make_unique<Swarm>(scene);
}

}  // namespace hs::bench
