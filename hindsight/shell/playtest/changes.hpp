// Content with some of its values changed, for `--set` and for experiments.
#pragma once

#include <charconv>

#include "hindsight/shell/bundle.hpp"

namespace hs {

// Each key is a path, such as "waves.first.groups[0].count". A table changes each of its keys.
using Changes = Record;

// Nothing unless the whole of the text is one.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

// From "hero.speed=2". A value is a number, true, false or a name.
Result<Changes> parse_changes(std::span<const std::string> assignments);

// A change may give a key that was left to its default, but may not add to a catalogue: that is
// a misspelling.
Result<std::unique_ptr<Bundle>> load_changed(const Definition& game, const Embedded& source,
                                             const Changes& changes);

}  // namespace hs
