// Writes screenshots and previews.
#pragma once

#include "hindsight/core/assets.hpp"

namespace hs {

Result<> write_png(const std::string& path, const Image& image);

}  // namespace hs
