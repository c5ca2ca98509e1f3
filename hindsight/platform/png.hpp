// Writes screenshots and previews.
#pragma once

#include "hindsight/core/assets.hpp"

namespace hs {

Bytes to_png(const Image& image);
Result<> write_png(const std::string& path, const Image& image);

}  // namespace hs
