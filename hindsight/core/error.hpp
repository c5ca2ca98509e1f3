// Two kinds of failure. Bad input (content, a file, a missing device) comes back as a `Result`
// whose message is written for a person. A mistake in the program stops it, in every build.
#pragma once

#include <tl/expected.hpp>

#include <functional>
#include <string>
#include <string_view>

namespace hs {

struct Error {
    std::string message;
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(std::string message) {
    return tl::unexpected(Error{std::move(message)});
}

// Passes on the error of a result of another type.
template <class T>
tl::unexpected<Error> fail(const Result<T>& failed) {
    return tl::unexpected(failed.error());
}

[[noreturn]] void assertion_failed(std::string_view message, const char* file, int line);

// Runs `work`, and gives a failed assertion inside it as an error. It is for trying out data that
// came from outside, on objects that are thrown away afterwards.
Result<> attempt(const std::function<void()>& work);

}  // namespace hs

// `message` is only evaluated on failure.
#define HS_ASSERT(condition, message) \
    ((condition) ? void() : ::hs::assertion_failed(message, __FILE__, __LINE__))
