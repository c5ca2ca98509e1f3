// Light that spills from the bright parts of the picture. The renderer reaches it only through
// what `Canvas::bloom` leaves in the draw list, so a game that never asks links none of it.
#pragma once

#include <memory>

#include "hindsight/core/vec.hpp"

namespace hs {

class Painter;

struct BloomStyle {
    float strength = 1;
    float threshold = 0.1F;  // what is darker than this, of 1, gives no light
    float radius = 1;        // more moves light from the near halo to the far one
    i32 below = INT32_MAX;   // layers of this order and above are drawn over it, and stay crisp
};

class Bloom {
public:
    using Make = std::unique_ptr<Bloom> (*)();

    virtual ~Bloom() = default;

    // Adds the light of `pixels` to themselves, and leaves their framebuffer bound.
    virtual void apply(const BloomStyle& style, u32 framebuffer, const Rect& pixels,
                       const Painter& painter) = 0;
};

}  // namespace hs
