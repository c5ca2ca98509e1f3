// The player's adjustments to the finished picture.
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

// The first three move what one kind of eye cannot tell apart into what it can.
enum class ColorFilter : u8 { none, protan, deutan, tritan, grey };
HS_ENUM(ColorFilter, none, protan, deutan, tritan, grey);

// Each of the numbers is neutral at 1.
struct Grade {
    float brightness = 1;
    float contrast = 1;
    float gamma = 1;
    ColorFilter filter = ColorFilter::none;

    // Row by row: a colour is multiplied by this, and then `offset` is added.
    std::array<float, 9> matrix() const;
    float offset() const { return brightness * (1 - contrast) / 2; }

    friend bool operator==(const Grade&, const Grade&) = default;
};

}  // namespace hs
