// EnTT as its manual advises for speed: an owning group, and a pass for each system.
#include "bench/swarm/entt_world.hpp"

namespace hs::bench {
namespace {

class EnttGrid : public EnttWorld {
public:
    EnttGrid(const Scene& to_play, i32 cell_size) : EnttWorld(to_play), grid_(cell_size) {}

    [[gnu::flatten]] void step() override {
        ++tick;
        move_enemies();
        grid_.build(enemies);
        bullets.each([](BulletPos& pos, const BulletVel& vel, Life& life) {
            pos = {{wrapped(pos.x + vel.x), wrapped(pos.y + vel.y)}};
            life.ticks -= 1;
        });
        bullets.each([&](entt::entity bullet, BulletPos& pos, BulletVel& vel, Life& life) {
            if (!grid_.strike(pos) && life.ticks != 0) return;
            const Spawn spawn = scene.bullet(entt::to_entity(bullet), tick);
            pos = {spawn.pos};
            vel = {spawn.vel};
            life = {spawn.life};
        });
    }

private:
    EnemyGrid grid_;
};

}  // namespace

std::unique_ptr<Trial> start_entt_grid(const Scene& scene, i32 cell_size) {
    return std::make_unique<EnttGrid>(scene, cell_size);
}

}  // namespace hs::bench
