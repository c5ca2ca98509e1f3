// How a failed test shows the engine's values.
#pragma once

#include <ostream>

#include "hindsight/core/color.hpp"
#include "hindsight/core/name.hpp"

namespace hs {

inline std::ostream& operator<<(std::ostream& out, Name name) { return out << name.text(); }
inline std::ostream& operator<<(std::ostream& out, Color color) { return out << color.str(); }

}  // namespace hs
