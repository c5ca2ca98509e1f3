// EnTT with its iterators bypassed: loops that the compiler vectorises over the raw pages of the
// pools, and a bitmap of the enemies' reach that spares most bullets the grid.
#include "bench/swarm/entt_world.hpp"

namespace hs::bench {
namespace {

constexpr i32 page_size = ENTT_PACKED_PAGE;
constexpr i32 bitmap_cell_size = 8;

class Bitmap {
public:
    void build(const auto& enemies) {
        std::ranges::fill(words_, 0);
        words_.back() = 1;
        enemies.each([&](const EnemyPos& pos, const EnemyVel&, const Damage&) {
            const Cell first = cells_.first(pos);
            const Cell last = cells_.last(pos);
            const u64 row = ((u64{2} << (last.x - first.x)) - 1) << (first.x % 32);
            for (i32 y = first.y; y <= last.y; ++y) {
                u32* word = &words_[(y * across + first.x) / 32];
                word[0] |= static_cast<u32>(row);
                word[1] |= static_cast<u32>(row >> 32);
            }
        });
    }

    static u32 bit_at(Vec2 pos) {
        return static_cast<i32>(pos.y / bitmap_cell_size) * across +
               static_cast<i32>(pos.x / bitmap_cell_size);
    }

    u32 test(u32 bit) const { return words_[bit / 32] >> (bit % 32) & 1; }

    // Always set, for bullets that must be looked at wherever they are.
    static u32 forced_bit() { return across * across + 32; }

private:
    static constexpr i32 across = to_int(world_size) / bitmap_cell_size;

    Cells cells_{bitmap_cell_size};
    std::array<u32, across * across / 32 + 2> words_{};
};

struct Page {
    i32 first = 0;
    i32 size = 0;
    BulletPos* pos = nullptr;
    BulletVel* vel = nullptr;
    Life* life = nullptr;
};

void move_all(float* __restrict pos, const float* __restrict vel, i32 numbers) {
    for (i32 i = 0; i < numbers; ++i) pos[i] = wrapped(pos[i] + vel[i]);
}

void age_and_locate(Page page, u32* __restrict bits) {
    for (i32 i = 0; i < page.size; ++i) {
        const u32 bit = Bitmap::bit_at(page.pos[i]);
        bits[i] = --page.life[i].ticks == 0 ? Bitmap::forced_bit() : bit;
    }
}

class EnttTuned : public EnttWorld {
public:
    EnttTuned(const Scene& to_play, i32 cell_size) : EnttWorld(to_play), grid_(cell_size) {}

    [[gnu::flatten]] void step() override {
        ++tick;
        move_enemies();
        grid_.build(enemies);
        bitmap_.build(enemies);
        BulletPos* const* pos = bullets.storage<BulletPos>()->raw();
        BulletVel* const* vel = bullets.storage<BulletVel>()->raw();
        Life* const* life = bullets.storage<Life>()->raw();
        for (i32 page = 0, first = 0; first < scene.bullets; ++page, first += page_size) {
            const i32 size = min(page_size, scene.bullets - first);
            step_page({first, size, pos[page], vel[page], life[page]});
        }
    }

private:
    void step_page(Page page) {
        move_all(&page.pos->x, &page.vel->x, 2 * page.size);
        std::array<u32, page_size> bits;
        age_and_locate(page, bits.data());

        std::array<i32, page_size> suspects;
        std::size_t found = 0;
#pragma GCC unroll 8
        for (i32 i = 0; i < page.size; ++i) {
            suspects[found] = i;
            found += bitmap_.test(bits[i]);
        }

        for (const i32 i : std::span(suspects).first(found)) {
            if (!grid_.strike(page.pos[i]) && page.life[i].ticks != 0) continue;
            const Spawn spawn = scene.bullet(page.first + i, tick);
            page.pos[i] = {spawn.pos};
            page.vel[i] = {spawn.vel};
            page.life[i] = {spawn.life};
        }
    }

    EnemyGrid grid_;
    Bitmap bitmap_;
};

}  // namespace

std::unique_ptr<Trial> start_entt_tuned(const Scene& scene, i32 cell_size) {
    return std::make_unique<EnttTuned>(scene, cell_size);
}

}  // namespace hs::bench
