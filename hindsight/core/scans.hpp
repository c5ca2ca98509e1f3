// Checks of whole columns, at the speed of memory. The bytes need not be aligned.
#pragma once

#include <span>

#include "hindsight/core/value.hpp"

namespace hs {

// False if a float is infinite or not a number, or a boolean is neither 0 nor 1.
bool are_possible(Scalar scalar, std::span<const u8> numbers);

// Whether each is above the one before, starting above 0 and staying below 2^63.
bool ids_rise(std::span<const u64> ids);

}  // namespace hs
