#include "hindsight/core/text.hpp"

#include <algorithm>
#include <charconv>

#include "hindsight/core/format.hpp"
#include "hindsight/core/reader.hpp"
#include "hindsight/core/validation.hpp"

namespace hs {
namespace {

constexpr double longest_text = 1 << 24;

}  // namespace

Text Text::verbatim(std::string letters) {
    Text text;
    text.verbatim_ = std::move(letters);
    return text;
}

std::string Text::str() const {
    std::string out = verbatim_;
    const std::string_view wording = wording_.text();
    const char* const end = wording.data() + wording.size();
    std::size_t next = 0;
    for (const char* at = wording.data(); at != end; ++at) {
        std::size_t index = next;
        const char* close = *at == '{' ? std::from_chars(at + 1, end, index).ptr : end;
        if (close == end || *close != '}' || index >= arguments_.size()) {
            out += *at;
            continue;
        }
        out += arguments_[index].str();
        next = index + 1;
        at = close;
    }
    return out;
}

Text as_time(i64 ticks) {
    const i64 seconds = max<i64>(ticks, 0) / ticks_per_second;
    const i64 minutes = seconds / 60;
    const std::string before = minutes < 60
                                   ? padded(minutes, 1)
                                   : formatted("{}:{}", minutes / 60, padded(minutes % 60, 2));
    return Text::verbatim(formatted("{}:{}", before, padded(seconds % 60, 2)));
}

Type describe(Tag<Text> /*unused*/) {
    RecordOf<Text> text("Text");
    text.type.read = [](const Value& value, void* at, Reader& reader) {
        Text& target = *static_cast<Text*>(at);
        target = {};
        if (value.get<Record>()) return reader.read_plainly(value, object_of(target));
        if (!value.get<std::string>()) return reader.mismatch(value, "text in quotes");
        target.wording_ = Name::from(*value.get<std::string>());
    };
    // Each brace may repeat an argument, so a small file could nest its way to any length.
    text.type.validate = [](const void* at, Validation& v) {
        const auto most_letters = [](const auto& self, const Text& of) -> double {
            double longest = 0;
            for (const Text& argument : of.arguments_)
                longest = std::max(longest, self(self, argument));
            const std::string_view wording = of.wording_.text();
            return count(of.verbatim_) + count(wording) +
                   longest * static_cast<double>(std::ranges::count(wording, '{'));
        };
        v.require(most_letters(most_letters, *static_cast<const Text*>(at)) <= longest_text,
                  "arguments", "make the text too long");
    };
    text.add("wording", text.sample.wording_).add("verbatim", text.sample.verbatim_);
    return text.add("arguments", text.sample.arguments_).type;
}

}  // namespace hs
