// `hindsight watch`: bakes a folder now and after each edit, and sends each result to the game that
// started it. It ends when that game does.
#pragma once

#include <string>

namespace hs {

void watch(const std::string& folder);

}  // namespace hs
