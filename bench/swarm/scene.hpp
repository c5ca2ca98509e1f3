// The `swarm` workload, as every side must play it. A tick:
//
//   1. moves everything; bullets wrap round the world and enemies bounce off its edges,
//   2. ages the bullets,
//   3. adds one damage to an enemy for each bullet that overlaps it,
//   4. respawns the bullets that hit or expired.
//
// Places and speeds are in sixteenths, so that sums are exact however a side orders or fuses them.
#pragma once

#include "bench/harness.hpp"
#include "hindsight/core/random.hpp"

namespace hs::bench {

constexpr float world_size = 4096;
constexpr float bullet_radius = 2;
constexpr float enemy_radius = 12;

struct Spawn {
    Vec2 pos;
    Vec2 vel;
    i32 life = 0;
};

struct Scene {
    i32 bullets = 0;
    i32 enemies = 0;
    bool clustered = false;  // in eight blobs 512 wide

    // They depend on nothing but their arguments, so the order of respawning does not matter.
    Spawn bullet(u32 index, u32 tick) const { return spawn(u64{tick} << 32 | index); }
    Spawn enemy(u32 index) const { return spawn(~u64{index}); }

private:
    Spawn spawn(u64 seed) const {
        u64 bits = scramble(seed);
        const auto take = [&](i32 width) {
            const auto taken = static_cast<i32>(bits & ((1U << width) - 1));
            bits >>= width;
            return taken;
        };
        const Cell speed{take(7) - 64, take(7) - 64};
        const i32 life = 60 + take(7);
        if (!clustered) return {Cell{take(16), take(16)}.vec() / 16, speed.vec() / 16, life};

        const i32 blob = take(3);
        const Cell corner{256 + blob % 4 * 1024, 768 + blob / 4 * 2048};
        return {corner.vec() + Cell{take(13), take(13)}.vec() / 16, speed.vec() / 16, life};
    }
};

// A checksum is the sum of these over the bullets, with their lives, and the enemies, with their
// damage.
inline u64 fingerprint(u32 index, Vec2 pos, i32 number) {
    return scramble(std::bit_cast<u64>(pos) ^ scramble(u64{index} << 32 | number));
}

std::unique_ptr<Trial> start_hindsight(const Scene& scene);
std::unique_ptr<Trial> start_entt_grid(const Scene& scene, i32 cell_size);
std::unique_ptr<Trial> start_entt_tuned(const Scene& scene, i32 cell_size);

}  // namespace hs::bench
