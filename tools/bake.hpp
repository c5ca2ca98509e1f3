// `hindsight bake`: turns content folders into a pack. The same input gives the same bytes, and a
// failure leaves an older pack whole.
#pragma once

#include "hindsight/core/pack.hpp"
#include "tools/bake_cache.hpp"
#include "tools/content_files.hpp"

namespace hs {

struct BakeOptions {
    Folders folders;
    std::string output;
};

Result<Pack> import_folders(const Folders& folders, BakeCache& cache, Problems& problems);

// The bytes of its pack.
Result<Bytes> bake_folders(const Folders& folders, BakeCache& cache, Problems& problems);

// Gives the report. Warnings are left in `problems`.
Result<Value> bake(const BakeOptions& options, Problems& problems);

}  // namespace hs
