#include "hindsight/core/random.hpp"

namespace hs {

i32 Rng::range(i32 low, i32 high) {
    HS_ASSERT(low <= high, "a random range ends before it starts");
    const auto choices = static_cast<u64>(i64{high} - low + 1);
    // Lemire's method: the few products that would favour some results are drawn again.
    u64 product = next() * choices;
    if (static_cast<u32>(product) < choices) {
        const u64 biased = (u64{1} << 32) % choices;
        while (static_cast<u32>(product) < biased) product = next() * choices;
    }
    return static_cast<i32>(low + static_cast<i64>(product >> 32));
}

Vec2 Rng::inside(const Rect& area) {
    return {between(area.min.x, area.max.x), between(area.min.y, area.max.y)};
}

Vec2 Rng::within(float radius) {
    const float reach = radius * sqrt(unit());
    return direction() * reach;
}

}  // namespace hs
