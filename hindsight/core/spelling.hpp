// Finds what a misspelt name was meant to be.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "hindsight/core/types.hpp"

namespace hs {

// Insertions, deletions, changes and swaps of neighbours, with ASCII case ignored.
i32 edit_distance(std::string_view a, std::string_view b);

// The end of a message: "; did you mean 'speed'?" for a near miss, otherwise the nearest or all of
// the valid names. Empty if there are none.
std::string suggestion(std::string_view wrong, std::span<const std::string_view> valid);

}  // namespace hs
