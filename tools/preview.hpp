// `hindsight preview`: runs one file, or a content folder, through the importers that `bake` uses,
// and writes its pictures and fonts as a PNG or its sounds or a song as a WAV.
#pragma once

#include "hindsight/core/problems.hpp"

namespace hs {

struct PreviewOptions {
    std::string file;
    std::string output;  // its extension chooses between pictures and sounds
    std::string name;    // of one picture, sound or song; empty for all
    i32 scale = 1;
    float intensity = 1;  // of a song
};

// Gives the report. Warnings are left in `problems`.
Result<Value> preview(const PreviewOptions& options, Problems& problems);

}  // namespace hs
