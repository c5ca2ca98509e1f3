// The way from source files to a pack, which `bake` and `preview` share.
#pragma once

#include "hindsight/core/pack.hpp"
#include "tools/bake_cache.hpp"
#include "tools/content_files.hpp"

namespace hs {

// Turns the `asset_keys` of `document`, and the pictures and sounds in `files`, into assets. The
// rest of the document becomes the pack's content.
Result<Pack> import_content(Value document, const ContentFiles& files, BakeCache& cache,
                            Problems& problems);

}  // namespace hs
