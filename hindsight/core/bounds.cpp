#include "hindsight/core/bounds.hpp"

#include "hindsight/core/format.hpp"

namespace hs {

void Bounds::check(std::string_view field, std::optional<float> value) const {
    if (!value || (*value >= low && *value <= high)) return;
    v.require(false, field, formatted("must be from {} to {}", low, high));
}

}  // namespace hs
