// For buffers that may be large. Compiled for size, as in a browser, a vector fills and copies
// itself a byte at a time; these are always compiled for speed.
#pragma once

#include <span>

#include "hindsight/core/types.hpp"

namespace hs {

Bytes zeroed_bytes(std::size_t size);
Bytes copy_of(std::span<const u8> bytes);
void append_bytes(Bytes& to, std::span<const u8> more);

}  // namespace hs
