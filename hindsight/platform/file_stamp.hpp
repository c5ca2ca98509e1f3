// Tells whether a file has changed, without reading it. Desktop only.
#pragma once

#include <string>

#include "hindsight/core/types.hpp"

namespace hs {

// Differs after the file is written, replaced or renamed, even if its size and date are kept. Two
// writes within a few milliseconds may share one. It follows links, and is 0 if there is no file.
u64 stamp_of_file(const std::string& path);

}  // namespace hs
