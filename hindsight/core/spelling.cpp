#include "hindsight/core/spelling.hpp"

#include <algorithm>
#include <numeric>

#include "hindsight/core/format.hpp"

namespace hs {
namespace {

// Longer names are compared by their start, which bounds the cost of a comparison.
constexpr std::size_t longest_compared = 64;
constexpr std::size_t most_listed = 8;

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

i32 edit_distance(std::string_view a, std::string_view b) {
    a = a.substr(0, longest_compared);
    b = b.substr(0, longest_compared);
    const auto same = [&](i32 i, i32 j) { return lower(a[i - 1]) == lower(b[j - 1]); };

    std::vector<i32> older(b.size() + 1);
    std::vector<i32> last = older;
    std::vector<i32> row = older;
    std::iota(row.begin(), row.end(), 0);
    for (i32 i = 1; i <= count(a); ++i) {
        older.swap(last);
        last.swap(row);
        row[0] = i;
        for (i32 j = 1; j <= count(b); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

std::string suggestion(std::string_view wrong, std::span<const std::string_view> valid) {
    if (valid.empty()) return "";
    const auto gap = [wrong](std::string_view name) { return edit_distance(wrong, name); };
    const std::string_view nearest = *std::ranges::min_element(valid, {}, gap);
    if (gap(nearest) <= 1 + count(wrong) / 3) return formatted("; did you mean '{}'?", nearest);
    if (valid.size() > most_listed) return formatted("; the nearest is '{}'", nearest);
    return formatted("; the choices are '{}'", joined(valid, "', '"));
}

}  // namespace hs
