// Checks the fields of some content that must lie between two bounds.
//
//     Bounds{v, 0, 1}.check("volume", sound.volume);
#pragma once

#include <optional>

#include "hindsight/core/validation.hpp"

namespace hs {

struct Bounds {
    Validation& v;
    float low = 0;
    float high = 0;

    // A field that was left out passes.
    void check(std::string_view field, std::optional<float> value) const;
};

}  // namespace hs
