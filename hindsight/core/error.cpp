#include "hindsight/core/error.hpp"

#include <cstdlib>
#include <utility>

#include "hindsight/core/escape.hpp"
#include "hindsight/core/format.hpp"

namespace hs {
namespace {

thread_local std::string* reason = nullptr;  // where the innermost attempt wants it

}  // namespace

Result<> attempt(const std::function<void()>& work) {
    std::string why;
    std::string* const outer = std::exchange(reason, &why);
    const bool ended = runs_to_its_end(work);
    reason = outer;
    if (!ended) return fail(std::move(why));
    return {};
}

void assertion_failed(std::string_view message, const char* file, int line) {
    if (reason) {
        *reason = message;
        escape();
    }
    print_error(formatted("{}:{}: {}", file, line, message));
    std::abort();
}

}  // namespace hs
