// How libc++ stops the program. Its own way would bring in the whole of printf.
#include <cstdlib>

#include "hindsight/core/format.hpp"

// The gaps in the pattern are left as they are, since its words say enough.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
void std::__libcpp_verbose_abort(const char* pattern, ...) {
    hs::print_error(pattern);
    std::abort();
}
