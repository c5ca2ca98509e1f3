// `hindsight split`: a pack as a web page wants it. Recorded songs leave it for files of their own,
// to be fetched once play has begun, and source positions go, as the game has checked the content.
#pragma once

#include "hindsight/core/error.hpp"
#include "hindsight/core/value.hpp"

namespace hs {

struct SplitOptions {
    std::string pack;
    std::string folder;
};

// Writes game.pack, and the files that the report lists under `late`, in `late_recordings`' order.
Result<Value> split(const SplitOptions& options);

}  // namespace hs
