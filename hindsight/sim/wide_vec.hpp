// A vector of doubles, for the engine's own geometry. Products of floats neither overflow nor
// cancel in it, so a ray from far away still finds a small target.
#pragma once

#include "hindsight/core/vec.hpp"

namespace hs::detail {

struct WideVec {
    double x = 0;
    double y = 0;
};

constexpr double widen(float x) { return static_cast<double>(x); }
constexpr WideVec widen(Vec2 v) { return {widen(v.x), widen(v.y)}; }
constexpr float narrow(double x) { return static_cast<float>(x); }
constexpr Vec2 narrow(WideVec v) { return {narrow(v.x), narrow(v.y)}; }

constexpr WideVec operator+(WideVec a, WideVec b) { return {a.x + b.x, a.y + b.y}; }
constexpr WideVec operator-(WideVec a, WideVec b) { return {a.x - b.x, a.y - b.y}; }
constexpr WideVec operator*(WideVec v, double scale) { return {v.x * scale, v.y * scale}; }
constexpr double dot(WideVec a, WideVec b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(WideVec a, WideVec b) { return a.x * b.y - a.y * b.x; }
inline double length(WideVec v) { return __builtin_sqrt(dot(v, v)); }

// Zero has no direction, and gives "up", so that a normal is always of unit length.
inline Vec2 unit_or_up(WideVec v) {
    const double size = length(v);
    return size > 0 ? narrow(WideVec{v.x / size, v.y / size}) : Vec2{0, -1};
}

}  // namespace hs::detail
