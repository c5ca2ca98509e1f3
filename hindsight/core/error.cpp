#include "hindsight/core/error.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

namespace hs {
namespace {

thread_local bool attempting = false;

}  // namespace

Result<> attempt(const std::function<void()>& work) {
    const bool outer = std::exchange(attempting, true);
    Result<> result;
    try {
        work();
    } catch (const Error& error) {
        result = fail(error.message);
    }
    attempting = outer;
    return result;
}

void assertion_failed(std::string_view message, const char* file, int line) {
    if (attempting) throw Error{std::string(message)};
    fmt::print(stderr, "{}:{}: {}\n", file, line, message);
    std::abort();
}

}  // namespace hs
