#include "tools/generators/noise.hpp"

#include <array>

#include "hindsight/core/random.hpp"

namespace hs {
namespace {

float octave(Vec3 at, u64 seed) {
    const std::array corner{floor_to_int(at.x), floor_to_int(at.y), floor_to_int(at.z)};
    const auto eased = [](float t) { return t * t * (3 - 2 * t); };
    const Vec3 t{eased(at.x - to_float(corner[0])), eased(at.y - to_float(corner[1])),
                 eased(at.z - to_float(corner[2]))};
    const auto value = [&](i64 x, i64 y, i64 z) {
        const i64 place = corner[0] + x + ((corner[1] + y) << 16) + ((corner[2] + z) << 32);
        return to_float(static_cast<i64>(scramble(seed + place) >> 40)) * 0x1p-24F;
    };
    const auto line = [&](i64 y, i64 z) { return lerp(value(0, y, z), value(1, y, z), t.x); };
    return lerp(lerp(line(0, 0), line(1, 0), t.y), lerp(line(0, 1), line(1, 1), t.y), t.z);
}

}  // namespace

float noise(Vec3 at, i32 seed, i32 octaves) {
    float sum = 0;
    float total = 0;
    float weight = 1;
    for (i32 i = 0; i < octaves; ++i) {
        sum += weight * octave(at, scramble(seed) + (static_cast<u64>(i) << 56));
        total += weight;
        weight /= 2;
        // Turned as well as doubled, so that the lattices do not line up.
        at = {1.6F * at.x + 1.2F * at.y, 1.6F * at.y - 1.2F * at.x + 7, 2 * at.z + 3};
    }
    return sum / total;
}

Color along(std::span<const Color> colors, float share) {
    const float place = clamp(share, 0.0F, 1.0F) * to_float(count(colors) - 1);
    const i32 low = to_int(place);
    return lerp(colors[low], colors[min(low + 1, count(colors) - 1)], place - to_float(low));
}

Color shaded(Color color, float light) {
    const Color shadow = lerp(color, rgb(0x070818), 0.9F);
    const Color shine = lerp(color, rgb(0xfffbee), 0.7F);
    return light < 0.5F ? lerp(shadow, color, 2 * light) : lerp(color, shine, 2 * light - 1);
}

}  // namespace hs
