// Applies migrations to a save's document.
#pragma once

#include "hindsight/core/directory.hpp"
#include "hindsight/storage/migration.hpp"

namespace hs {

// `moment` is an unpacked record with a "world" and a "state", whose type is now `state`.
void apply(std::span<const Migration> migrations, Value& moment, const Type& state,
           const Directory& content);

// The part of a path up to the end of its last `[]`, with the dot after it, and the rest.
std::pair<std::string_view, std::string_view> split_at_items(std::string_view path);

}  // namespace hs
