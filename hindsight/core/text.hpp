// Words that a player reads. A `Text` keeps its wording and its arguments apart, so that state
// never holds a finished sentence in one language.
//
//     Text hello = "Hello";
//     Text score{"{} has {} points", Text::verbatim(player_name), 12};
//     Text from_content = wave.title.with(number);
//
// `{}` stands for the next argument and `{0}` for the first. Any other brace is just a brace.
#pragma once

#include <concepts>

#include "hindsight/core/reflect.hpp"

namespace hs {

class Text {
public:
    Text() = default;

    template <std::size_t N, class... Arguments>
    Text(const char (&wording)[N], const Arguments&... arguments)
        : wording_(Name::from(wording)), arguments_{Text(arguments)...} {}

    explicit Text(std::integral auto number) : verbatim_(std::to_string(number)) {}

    // Shown exactly as it is, braces and all: a name that the player typed.
    static Text verbatim(std::string letters);

    Text with(const auto&... arguments) const {
        Text filled = *this;
        filled.arguments_ = {Text(arguments)...};
        return filled;
    }

    Name wording() const { return wording_; }
    Text reworded(Name wording) const {
        Text other = *this;
        other.wording_ = wording;
        return other;
    }

    bool empty() const { return !wording_ && verbatim_.empty(); }
    std::string str() const;

    friend Type describe(Tag<Text>);

private:
    Name wording_;
    std::string verbatim_;
    std::vector<Text> arguments_;
};

// A length of play as a clock shows it: "2:03", or "1:02:03" from an hour on.
Text as_time(i64 ticks);

}  // namespace hs
