// An sRGB colour with straight alpha. Content writes it as "#rrggbb" or "#rrggbbaa".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hindsight/core/math.hpp"

namespace hs {

struct Color {
    u8 r = 0;
    u8 g = 0;
    u8 b = 0;
    u8 a = 255;

    // Also takes the short forms "#rgb" and "#rgba".
    static std::optional<Color> parse(std::string_view text);
    std::string str() const;

    // The same colour with its alpha multiplied by `opacity`, from 0 to 1.
    constexpr Color faded(float opacity) const {
        return {r, g, b, static_cast<u8>(round_to_int(to_float(a) * clamp(opacity, 0.0F, 1.0F)))};
    }

    friend constexpr bool operator==(Color, Color) = default;
};

constexpr Color rgb(u32 hex) {
    return {static_cast<u8>(hex >> 16), static_cast<u8>(hex >> 8), static_cast<u8>(hex)};
}

constexpr Color white = rgb(0xffffff);
constexpr Color black = rgb(0x000000);
constexpr Color transparent{0, 0, 0, 0};

constexpr Color lerp(Color from, Color to, float t) {
    const auto mix = [part = clamp(t, 0.0F, 1.0F)](u8 a, u8 b) {
        return static_cast<u8>(round_to_int(lerp(to_float(a), to_float(b), part)));
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

}  // namespace hs
