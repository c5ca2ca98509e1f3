// Pixels as one byte each, with a list of their colours. It is how a pack holds pixel art: a
// quarter of the bytes to read and check, and a third less to download.
#pragma once

#include <optional>
#include <span>

#include "hindsight/core/types.hpp"

namespace hs {

struct IndexedPixels {
    Bytes colors;  // four bytes each
    Bytes indices;
};

// Gives nothing if there are more than 256 colours.
std::optional<IndexedPixels> to_indexed(std::span<const u8> rgba);

// An index that has no colour is clear.
Bytes to_rgba(std::span<const u8> colors, std::span<const u8> indices);

}  // namespace hs
