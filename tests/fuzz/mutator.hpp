// Changes a document in a way that usually leaves it well formed. Flipping bytes mostly breaks the
// framing, which tests the decoder and nothing behind it.
#pragma once

#include <span>

#include "hindsight/core/random.hpp"

namespace hs::fuzz {

// `body` is a document without its header, and so is the result.
Bytes mutated(std::span<const u8> body, Rng& rng);

}  // namespace hs::fuzz
