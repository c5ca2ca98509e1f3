// Leaves some work half-way, for `attempt`. The browser's build has its own, in cmake/web/.
#pragma once

#include <functional>

namespace hs {

bool runs_to_its_end(const std::function<void()>& work);

// Leaves the innermost work. In a browser, no destructor is run on the way.
[[noreturn]] void escape();

}  // namespace hs
