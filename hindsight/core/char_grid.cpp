#include "hindsight/core/char_grid.hpp"

#include <utf8/unchecked.h>

namespace hs {

std::vector<GridLine> grid_lines(std::string_view text, Source first_line) {
    constexpr std::string_view blanks = " \t\r";
    std::vector<GridLine> lines;
    for (Source source = first_line; !text.empty(); ++source.line) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
        line = line.substr(0, line.find_last_not_of(blanks) + 1);
        lines.push_back({code_points(line), source});
    }
    return lines;
}

std::u32string code_points(std::string_view utf8) {
    std::string valid;
    utf8::unchecked::replace_invalid(utf8.begin(), utf8.end(), std::back_inserter(valid));
    std::u32string letters;
    utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(letters));
    return letters;
}

std::string to_utf8(std::u32string_view letters) {
    std::string utf8;
    utf8::unchecked::utf32to8(letters.begin(), letters.end(), std::back_inserter(utf8));
    return utf8;
}

}  // namespace hs
