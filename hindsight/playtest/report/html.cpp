#include "hindsight/playtest/report/html.hpp"

#include <utf8.h>

namespace hs {

std::string as_markup(std::string_view text) {
    std::string markup;
    for (const char letter : utf8::replace_invalid(std::string(text))) {
        const bool is_special = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
        markup += is_special ? fmt::format("&#{};", i32{letter}) : std::string(1, letter);
    }
    return markup;
}

std::string as_markup(double coordinate) { return fmt::format("{:.2f}", coordinate); }

std::string png_address(std::span<const u8> png) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string address = "data:image/png;base64,";
    for (std::size_t at = 0; at < png.size(); at += 3) {
        const std::size_t size = std::min<std::size_t>(3, png.size() - at);
        u32 bits = 0;
        for (std::size_t i = 0; i < size; ++i) bits |= u32{png[at + i]} << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i)
            address += i <= size ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return address;
}

std::string command_line_of(std::span<const std::string> words) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./:,";
    std::string line;
    for (const std::string& word : words) {
        if (!line.empty()) line += ' ';
        if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) {
            line += word;
            continue;
        }
        line += '\'';
        for (const char letter : word) line += letter == '\'' ? "'\\''" : std::string(1, letter);
        line += '\'';
    }
    return line;
}

}  // namespace hs
