// Counts what this thread takes from the heap, through `new` or through a C library's `malloc`.
#pragma once

#include "hindsight/core/types.hpp"

namespace hs::test {

i64 allocations_so_far();

}  // namespace hs::test
