// Which circles of two sets overlap, as indices into their columns. For the rows of tables, see
// `overlaps.hpp`.
//
//     for (auto [spark, leaf] : find_pairs({sparks, 2.0F}, {leaves, leaf_radii})) ...
//
// The world has no bounds and nothing needs tuning. The cost grows with the number of circles and
// of near misses, wherever they lie and whatever their sizes.
#pragma once

#include "hindsight/sim/shapes.hpp"

namespace hs {

// One radius for all, or a column of them. None is negative.
struct Radii {
    float shared = 0;
    std::span<const float> column;

    Radii() = default;
    Radii(float radius) : shared(radius) {}
    template <std::convertible_to<std::span<const float>> Column>
    Radii(const Column& radii) : column(radii) {}

    float operator[](i32 index) const { return column.empty() ? shared : column[index]; }
};

// A view of columns that are all of one length.
struct CircleSet {
    std::span<const Vec2> pos;
    Radii radius;
    // If given, each circle has just come from `pos - step`, and meets all that was on its way.
    std::span<const Vec2> step;

    i32 size() const { return count(pos); }
    Circle operator[](i32 index) const { return {pos[index], radius[index]}; }
};

struct IndexPair {
    i32 first = 0;
    i32 second = 0;

    friend constexpr auto operator<=>(IndexPair, IndexPair) = default;
};

using Pairs = std::vector<IndexPair>;

// In order of `first`; then, if either set has steps, of when they met; then of `second`.
Pairs find_pairs(const CircleSet& first, const CircleSet& second);

// Each pair within one set, once, with `first` below `second`.
Pairs find_pairs(const CircleSet& set);

}  // namespace hs
