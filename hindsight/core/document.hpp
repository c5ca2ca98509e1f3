// A `Value` as bytes: typed, checksummed, and the same on every platform. Packs are documents.
// docs/content.md gives the layout.
#pragma once

#include <span>

#include "hindsight/core/error.hpp"
#include "hindsight/core/value.hpp"

namespace hs {

Bytes encode(const Value& value);

// Safe on any input: damaged, cut short, too deep or too large gives an error.
Result<Value> decode(std::span<const u8> bytes);

}  // namespace hs
