// A C++ function that conditions may call: `has("lantern") and weight() < 10`.
//
//     bool has(const State& s, const Content&, Ref<Item> item);
//     const MyGame game{..., .queries = {{"has", has}}};
//
// It takes numbers, names or references after the state and the content, and returns a number or
// a truth.
#pragma once

#include <functional>

#include "hindsight/core/reflect.hpp"

namespace hs {

// The state and the content that a condition is about.
struct Facts {
    Object state;
    Object content;
};

struct Query {
    std::string_view name;
    std::vector<TypeLink> parameters;
    std::function<double(const Facts&, std::span<const Any> arguments)> ask;

    template <class Answer, class State, class Content, class... Parameters>
    Query(std::string_view query_name,
          Answer (*function)(const State&, const Content&, Parameters...))
        : name(query_name), parameters{&type_of<std::decay_t<Parameters>>...} {
        ask = [function](const Facts& facts, std::span<const Any> arguments) {
            return call(function, facts, arguments, std::index_sequence_for<Parameters...>{});
        };
    }

private:
    template <class Answer, class State, class Content, class... Parameters, std::size_t... Index>
    static double call(Answer (*function)(const State&, const Content&, Parameters...),
                       const Facts& facts, [[maybe_unused]] std::span<const Any> arguments,
                       std::index_sequence<Index...> /*unused*/) {
        return static_cast<double>(
            function(facts.state.as<State>(), facts.content.as<Content>(),
                     arguments[Index].template as<std::decay_t<Parameters>>()...));
    }
};

// The words that conditions may use. A `Reader` of content must be lent one.
struct Vocabulary {
    const Type* state = nullptr;
    std::span<const Query> queries;
};

}  // namespace hs
