// Helpers for content that is laid out as rows of characters: pixel art and tile maps.
#pragma once

#include <string_view>

#include "hindsight/core/value.hpp"

namespace hs {

struct GridLine {
    std::u32string letters;  // without the blanks at either end; empty for a blank line
    Source source;
};

// The lines of a TOML string, each with its place in the file. The baker gives a string the line
// that its first character is on.
std::vector<GridLine> grid_lines(std::string_view text, Source first_line);

std::u32string code_points(std::string_view utf8);  // bad bytes become U+FFFD
std::string to_utf8(std::u32string_view letters);

}  // namespace hs
