// Content for tests, through the real baker.
#pragma once

#include <string>
#include <string_view>

#include "hindsight/core/types.hpp"

namespace hs::test {

// The pack of a folder whose one file, game.toml, holds `toml`.
Bytes baked(std::string_view toml);

// Throws the baker's messages, which fails the test, if it does not succeed.
Bytes baked_folder(const std::string& path);

}  // namespace hs::test
