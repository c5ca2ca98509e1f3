// `hindsight bake`: turns a content folder into a pack. The same input gives the same bytes, and a
// failure leaves an older pack whole.
#pragma once

#include "hindsight/core/problems.hpp"

namespace hs {

struct BakeOptions {
    std::string folder;
    std::string output;
};

// Gives the report. Warnings are left in `problems`.
Result<Value> bake(const BakeOptions& options, Problems& problems);

}  // namespace hs
