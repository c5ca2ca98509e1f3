// One of a game's verbs with its settings: `{ do = "Dive", speed = 2.5 }` in content. Each verb is
// a reflected struct with an `act` function beside it; a verb with none fails to compile.
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

template <class... Verbs>
struct Verb : std::variant<Verbs...> {
    using std::variant<Verbs...>::variant;

    template <class Result>
    Result perform(auto&&... arguments) const {
        const std::variant<Verbs...>& chosen = *this;
        return std::visit([&](const auto& verb) -> Result { return act(verb, arguments...); },
                          chosen);
    }
};

template <class... Verbs>
Type describe(Tag<Verb<Verbs...>> /*unused*/) {
    return variant_type<Verb<Verbs...>, Verbs...>("do");
}

}  // namespace hs
