// Finds a catalogue's entry by a name that a person typed.
#pragma once

#include "hindsight/core/catalog.hpp"
#include "hindsight/core/spelling.hpp"

namespace hs {

// The error reads "unknown palette 'nigth'; did you mean 'night'?", where `what` is "palette".
template <class T>
Result<const T*> find_or_suggest(const Catalog<T>& catalog, const std::string& what, Name name) {
    if (const T* found = catalog.find(Ref<T>(name))) return found;
    std::vector<std::string_view> names;
    for (const auto& entry : catalog) names.push_back(entry.name.text());
    return fail("unknown " + what + " '" + name.str() + "'" + suggestion(name.text(), names));
}

}  // namespace hs
