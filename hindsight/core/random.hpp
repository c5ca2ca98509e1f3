// Random numbers that are the same on every platform, from eight bytes of plain data (PCG32).
//
// Draw once per statement: compilers evaluate `f(rng.unit(), rng.unit())` in different orders.
#pragma once

#include <utility>

#include "hindsight/core/error.hpp"
#include "hindsight/core/vec.hpp"

namespace hs {

// Spreads the bits of `x`, so that neighbouring inputs give unrelated outputs.
constexpr u64 scramble(u64 x) {
    x += 0x9e3779b97f4a7c15;
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
}

struct Rng {
    u64 state = 0;

    constexpr Rng() = default;
    constexpr explicit Rng(u64 seed) : state(scramble(seed)) {}

    constexpr u32 next() {
        state = state * 6364136223846793005 + 1442695040888963407;
        const auto folded = static_cast<u32>(((state >> 18) ^ state) >> 27);
        return std::rotr(folded, static_cast<int>(state >> 59));
    }

    // From 0 to `bound` - 1.
    i32 below(i32 bound) {
        HS_ASSERT(bound > 0, "there is nothing to choose from");
        return range(0, bound - 1);
    }

    // From `low` to `high`, both included.
    i32 range(i32 low, i32 high);

    // From 0 up to, but not including, 1.
    constexpr float unit() { return static_cast<float>(next() >> 8) * 0x1p-24F; }
    constexpr float between(float low, float high) { return lerp(low, high, unit()); }
    constexpr float spread(float reach) { return between(-reach, reach); }
    constexpr bool chance(float probability) { return unit() < probability; }

    Vec2 direction() { return hs::direction(unit() * tau); }
    Vec2 inside(const Rect& area);
    Vec2 within(float radius);

    decltype(auto) pick(const auto& items) { return items[below(count(items))]; }

    void shuffle(auto& items) {
        for (i32 i = count(items) - 1; i > 0; --i) std::swap(items[i], items[below(i + 1)]);
    }
};

}  // namespace hs
