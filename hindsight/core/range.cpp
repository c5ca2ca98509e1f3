#include "hindsight/core/range.hpp"

#include <fmt/core.h>

namespace hs {

void Range::check(std::string_view field, std::optional<float> value) const {
    if (!value || (*value >= low && *value <= high)) return;
    v.require(false, field, fmt::format("must be from {} to {}", low, high));
}

}  // namespace hs
