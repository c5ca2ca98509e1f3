// Compiles the text of a condition, checking each word against the reader's `Vocabulary`.
#pragma once

#include "hindsight/core/reader.hpp"
#include "hindsight/sim/condition.hpp"

namespace hs {

Condition parse_condition(const Value& text, Reader& reader);

}  // namespace hs
