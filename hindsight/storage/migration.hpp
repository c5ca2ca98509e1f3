// How a patch reaches old saves. Adding or reordering fields and content needs nothing. For any
// other change, add a migration to the end of the game's list; each save gets those that it has
// not had, once, in order.
//
//     .migrations = {
//         {migrate::rename("points", "score"), migrate::rename("bats[].target", "aim")},
//         {migrate::rename_entry("weapons", "sword", "sabre")},
//     }
//
// A path starts at the state. `[]` stands for every row, item or entry.
#pragma once

#include <functional>

#include "hindsight/core/value.hpp"

namespace hs {

struct Change {
    enum class Kind : u8 { rename, drop, convert, rename_value, rename_entry, drop_entry };

    Kind kind = Kind::drop;
    std::string path;  // or the name of a catalogue
    std::string from;
    std::string to;
    std::function<void(Value&)> convert;
};

using Migration = std::vector<Change>;

namespace migrate {

// `to` starts where the last `[]` of the path ends, or at the state if there is none.
inline Change rename(std::string path, std::string to) {
    return {.kind = Change::Kind::rename, .path = std::move(path), .to = std::move(to)};
}

inline Change drop(std::string path) {
    return {.kind = Change::Kind::drop, .path = std::move(path)};
}

// For a new type or meaning. An empty path gives `convert` the whole state.
inline Change convert(std::string path, std::function<void(Value&)> convert) {
    return {.kind = Change::Kind::convert, .path = std::move(path), .convert = std::move(convert)};
}

// For an enumerator, a plan's step, or a variant's "type".
inline Change rename_value(std::string path, std::string from, std::string to) {
    return {Change::Kind::rename_value, std::move(path), std::move(from), std::move(to)};
}

// For content, wherever the state refers to it.
inline Change rename_entry(std::string catalog, std::string from, std::string to) {
    return {Change::Kind::rename_entry, std::move(catalog), std::move(from), std::move(to)};
}

// The row, item, map entry or optional that referred to it goes too.
inline Change drop_entry(std::string catalog, std::string name) {
    return {Change::Kind::drop_entry, std::move(catalog), std::move(name)};
}

}  // namespace migrate
}  // namespace hs
