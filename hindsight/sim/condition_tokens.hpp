// Splits the text of a condition into words, numbers, quoted names and signs.
#pragma once

#include <string_view>
#include <vector>

#include "hindsight/core/types.hpp"

namespace hs {

struct Token {
    enum class Kind : u8 { word, number, quoted, sign, end };

    Kind kind = Kind::end;
    std::string_view text;  // without its quotes
};

// The last token is always an `end`. A quote that is never closed comes back as a sign.
std::vector<Token> tokens_of(std::string_view text);

}  // namespace hs
