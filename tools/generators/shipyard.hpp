// What the styles of ship are drawn with. A hull runs from its tail at x = -1 to its nose at 1, and
// reaches `beam` either side; most parts are given for one side and mirrored.
#pragma once

#include "hindsight/core/random.hpp"
#include "tools/generators/recipes.hpp"
#include "tools/generators/relief.hpp"

namespace hs {

struct Shipyard {
    Rng rng;
    float beam = 0.7F;
    float pixel = 0.04F;
    std::vector<Solid> parts;
    std::vector<Solid> paint;

    float any(float low, float high) { return rng.between(low, high); }

    // How many things this many pixels long fit along the hull.
    i32 room_for(float pixels) const { return to_int(2 / pixel / pixels); }

    void add(const Solid& part) { parts.push_back(part); }
    void add_pair(const Solid& part);
    void paint_pair(const Solid& part);

    // Its corners are those of one side, from nose to tail.
    void add_whole(Solid half);
};

void draw_hull(Shipyard& yard, ShipStyle style);

}  // namespace hs
