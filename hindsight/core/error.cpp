#include "hindsight/core/error.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace hs {

void assertion_failed(std::string_view message, const char* file, int line) {
    fmt::print(stderr, "{}:{}: {}\n", file, line, message);
    std::abort();
}

}  // namespace hs
