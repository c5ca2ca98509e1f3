// `hindsight preview`: runs one file through the importers that `bake` uses, and writes its
// pictures and fonts as a PNG or its sounds as a WAV.
#pragma once

#include "hindsight/core/problems.hpp"

namespace hs {

struct PreviewOptions {
    std::string file;
    std::string output;  // its extension chooses between pictures and sounds
    std::string name;    // of one picture or sound; empty for all
    i32 scale = 1;
};

// Gives the report. Warnings are left in `problems`.
Result<Value> preview(const PreviewOptions& options, Problems& problems);

}  // namespace hs
