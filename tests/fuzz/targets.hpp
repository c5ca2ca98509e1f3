// The readers of files that come from outside, each as Horde uses it. A target takes the body of a
// document and gives it a true checksum, so that nothing is turned away at the door.
#pragma once

#include <span>
#include <string_view>

#include "hindsight/core/types.hpp"

namespace hs::fuzz {

struct Target {
    std::string_view name;
    std::vector<Bytes> (*seeds)();  // the bodies of real files

    // Says whether the file was accepted, having played and drawn it if so.
    bool (*open)(std::span<const u8> body);
};

// "save", "replay" or "pack".
const Target& target_named(std::string_view name);

}  // namespace hs::fuzz
