// Content for tests, through the real baker.
#pragma once

#include <string_view>

#include "hindsight/core/types.hpp"

namespace hs::test {

// The pack of a folder whose one file, game.toml, holds `toml`.
Bytes baked(std::string_view toml);

}  // namespace hs::test
