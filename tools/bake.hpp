// `hindsight bake`: turns a content folder into a pack. The same input gives the same bytes, and a
// failure leaves an older pack whole.
#pragma once

#include "hindsight/core/pack.hpp"
#include "tools/bake_cache.hpp"

namespace hs {

struct BakeOptions {
    std::string folder;
    std::string output;
};

Result<Pack> import_folder(const std::string& folder, BakeCache& cache, Problems& problems);

// The bytes of its pack.
Result<Bytes> bake_folder(const std::string& folder, BakeCache& cache, Problems& problems);

// Gives the report. Warnings are left in `problems`.
Result<Value> bake(const BakeOptions& options, Problems& problems);

}  // namespace hs
