// Markup, made so that any text which is not already markup stays text.
//
//     Html row = html("<td>{}</td><td>{}</td>", name, bar);   // `name` is escaped; `bar` is Html
#pragma once

#include <fmt/core.h>

#include <span>
#include <string>

#include "hindsight/core/name.hpp"

namespace hs {

struct Html {
    std::string markup;

    Html& operator+=(const Html& more) {
        markup += more.markup;
        return *this;
    }
};

std::string as_markup(std::string_view text);
inline std::string as_markup(const std::string& text) { return as_markup(std::string_view(text)); }
inline std::string as_markup(const char* text) { return as_markup(std::string_view(text)); }
inline std::string as_markup(Name name) { return as_markup(name.text()); }
inline std::string as_markup(const Html& already) { return already.markup; }
inline std::string as_markup(i32 number) { return std::to_string(number); }
std::string as_markup(double coordinate);

template <std::size_t N>
Html html(const char (&pattern)[N], const auto&... parts) {
    return {fmt::format(fmt::runtime(pattern), as_markup(parts)...)};
}

// For a `src` or `href`.
std::string png_address(std::span<const u8> png);

// As a POSIX shell must be given it.
std::string command_line_of(std::span<const std::string> words);

}  // namespace hs
