// A folder that starts as a copy of another. Desktop only.
#pragma once

#include "hindsight/core/error.hpp"

namespace hs {

// Unless `copy` exists, makes it and fills it with the files directly inside `original`, which
// need not exist. After a failure there is no `copy`.
Result<> copy_folder_once(const std::string& original, const std::string& copy);

}  // namespace hs
