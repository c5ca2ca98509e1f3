// Turns an object into a `Value` that `Reader` turns back into an equal object.
#pragma once

#include "hindsight/core/type.hpp"
#include "hindsight/core/value.hpp"

namespace hs {

Value to_value(Object object);

// The same, with tables and long lists as `Rows`. It is good only while the object is unchanged.
Value to_packed_value(Object object);

}  // namespace hs
