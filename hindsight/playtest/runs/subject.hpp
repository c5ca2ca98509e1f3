// A game under test, with one version of its content.
#pragma once

#include "hindsight/core/directory.hpp"
#include "hindsight/storage/replay.hpp"

namespace hs {

struct Subject {
    SaveCodec codec;
    BuildStamp stamp;
    Rect area;  // of its screen
    const Map<Name, std::optional<Any>>* checkpoints = nullptr;

    const Rules& rules() const { return *codec.rules; }
};

}  // namespace hs
