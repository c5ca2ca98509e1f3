#include "hindsight/shell/playtest/changes.hpp"

#include <fmt/core.h>

#include <charconv>

namespace hs {
namespace {

template <class Number>
std::optional<Number> parse(std::string_view text) {
    Number number{};
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

Value parse_value(std::string_view text) {
    if (text == "true" || text == "false") return text == "true";
    if (const auto whole = parse<i64>(text)) return *whole;
    if (const auto real = parse<double>(text)) return *real;
    const bool quoted = text.size() > 1 && text.front() == '"' && text.back() == '"';
    return std::string(quoted ? text.substr(1, text.size() - 2) : text);
}

// Null if the path goes through something that is not a table, or past the end of a list.
Value* place_of(Value& content, std::string_view path) {
    Value* place = &content;
    for (i32 depth = 0; !path.empty(); ++depth) {
        const std::string_view step = path.substr(0, path.find_first_of(".[", 1));
        path.remove_prefix(step.size());
        if (step.starts_with('[') && step.ends_with(']')) {
            const auto index = parse<std::size_t>(step.substr(1, step.size() - 2));
            List* items = place->get<List>();
            if (!index || !items || *index >= items->size()) return nullptr;
            place = &(*items)[*index];
        } else {
            if (depth == max_nesting || !(place->is_none() || place->get<Record>())) return nullptr;
            place = &place->reach(step.substr(step.starts_with('.') ? 1 : 0));
        }
    }
    return place;
}

void apply(const Changes& changes, const std::string& prefix, Value& content, Problems& problems) {
    for (const auto& [key, value] : changes) {
        const std::string path = prefix + key;
        if (const auto* inner = value.get<Record>()) {
            apply(*inner, path + ".", content, problems);
        } else if (Value* place = place_of(content, path)) {
            *place = value;
        } else {
            problems.error(value.source, fmt::format("the content has nothing at '{}'", path));
        }
    }
}

Result<> refuse_additions(const Bundle& plain, const Bundle& changed) {
    for (const auto& [listing, catalog] : changed.directory.listings()) {
        for (i32 i = 0; i < catalog.count(); ++i) {
            const Name name = catalog.type->key(catalog.address, i);
            if (!plain.directory.find(catalog.type->catalog_of, name))
                return fail(plain.directory.describe_missing(catalog.type->catalog_of, name));
        }
    }
    for (const auto& entry : changed.checkpoints) {
        if (const auto known = plain.checkpoint(entry.name.text()); !known) return fail(known);
    }
    return {};
}

}  // namespace

Result<Changes> parse_changes(std::span<const std::string> assignments) {
    Changes changes;
    for (const std::string_view assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        const std::string_view path = trimmed(assignment.substr(0, equals));
        if (equals == std::string_view::npos || path.empty())
            return fail(fmt::format("--set takes PATH=VALUE, but was given '{}'", assignment));
        Value value = parse_value(trimmed(assignment.substr(equals + 1)));
        value.source = {"--set"};
        changes.push_back({std::string(path), std::move(value)});
    }
    return changes;
}

Result<std::unique_ptr<Bundle>> load_changed(const Definition& game, const Embedded& source,
                                             const Changes& changes) {
    auto plain = Bundle::load(game, source);
    if (!plain || changes.empty()) return plain;
    auto changed = Bundle::load(game, source, [&](Value& content, Problems& problems) {
        apply(changes, "", content, problems);
    });
    if (!changed) return changed;
    if (const Result<> same = refuse_additions(**plain, **changed); !same) return fail(same);
    (*changed)->stamp.content += fmt::format("+{:016x}", Name::hash_of(to_json(changes)));
    return changed;
}

}  // namespace hs
