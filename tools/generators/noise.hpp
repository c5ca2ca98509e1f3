// Smooth noise in three dimensions, and the few steps that generated colours are held to. Few
// colours look drawn rather than rendered, and download at a third of the size.
#pragma once

#include <span>

#include "hindsight/core/color.hpp"
#include "hindsight/core/vec.hpp"

namespace hs {

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator*(Vec3 v, float scale) { return {v.x * scale, v.y * scale, v.z * scale}; }
constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

// From 0 to 1, and mostly near a half. Each octave adds detail of half the size.
float noise(Vec3 at, i32 seed, i32 octaves = 1);

constexpr float stepped(float share, i32 steps) {
    return to_float(round_to_int(clamp(share, 0.0F, 1.0F) * to_float(steps))) / to_float(steps);
}

// Where `value` lies between two others, held from 0 to 1.
constexpr float share_of(float value, float from, float to) {
    return clamp((value - from) / (to - from), 0.0F, 1.0F);
}

// The colour that lies `share` of the way along them.
Color along(std::span<const Color> colors, float share);

// A half leaves it alone. Less goes to a cold shadow, and more to a warm light.
Color shaded(Color color, float light);

}  // namespace hs
