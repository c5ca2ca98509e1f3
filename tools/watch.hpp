// `hindsight watch`: bakes a folder now and after each edit, and sends each result to the game that
// started it. It ends when that game does.
#pragma once

#include "tools/content_files.hpp"

namespace hs {

void watch(const Folders& folders);

}  // namespace hs
