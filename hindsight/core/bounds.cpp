#include "hindsight/core/bounds.hpp"

#include <fmt/core.h>

namespace hs {

void Bounds::check(std::string_view field, std::optional<float> value) const {
    if (!value || (*value >= low && *value <= high)) return;
    v.require(false, field, fmt::format("must be from {} to {}", low, high));
}

}  // namespace hs
