#include "hindsight/sim/condition_tokens.hpp"

#include <algorithm>
#include <array>

namespace hs {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Bytes of UTF-8 beyond ASCII count as letters.
bool is_word(char c) {
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           (c & 0x80) != 0;
}

std::string_view take(std::string_view& text, std::size_t length) {
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(taken.size());
    return taken;
}

std::string_view take_while(std::string_view& text, bool (*belongs)(char)) {
    return take(text, std::ranges::find_if_not(text, belongs) - text.begin());
}

Token take_token(std::string_view& text, bool after_dot) {
    const char first = text.front();
    if (is_digit(first) && !after_dot) {
        return {Token::Kind::number,
                take_while(text, [](char c) { return is_digit(c) || c == '.'; })};
    }
    if (is_word(first)) return {Token::Kind::word, take_while(text, is_word)};
    if (first == '"' || first == '\'') {
        if (const std::size_t close = text.find(first, 1); close != std::string_view::npos) {
            return {Token::Kind::quoted, take(text, close + 1).substr(1, close - 1)};
        }
    }
    constexpr std::array<std::string_view, 6> pairs{"==", "!=", "<=", ">=", "&&", "||"};
    return {Token::Kind::sign,
            take(text, std::ranges::count(pairs, text.substr(0, 2)) > 0 ? 2 : 1)};
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text) {
    std::vector<Token> tokens;
    for (;;) {
        take(text, text.find_first_not_of(" \t\r\n"));
        if (text.empty()) break;
        tokens.push_back(take_token(text, !tokens.empty() && tokens.back().text == "."));
    }
    tokens.emplace_back();
    return tokens;
}

}  // namespace hs
