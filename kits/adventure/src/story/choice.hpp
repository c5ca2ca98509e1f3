// Which rule answers a command. Nothing here changes anything, so the parser may ask in order to
// tell two readings apart, and the solver to know what shadows what.
#pragma once

#include <functional>

#include "kits/adventure/src/story/model.hpp"

namespace adventure {

struct Choice {
    enum class Kind : u8 {
        nothing,     // the verb's own behaviour, or its default answer
        respond,     // with the response
        step_first,  // do the response's `first`, and choose again
        lacking,     // the rule's tool is not at hand
        wrong_tool,
        travel,  // in the direction that is the command's x
    };

    Kind kind = Kind::nothing;
    Command command;  // with any nouns that were implied
    const Rule* rule = nullptr;
    const Response* response = nullptr;
    const Effects* effects = nullptr;  // of the response, or of the one that its `as` comes to

    explicit operator bool() const { return kind != Kind::nothing; }
    bool acts() const { return kind == Kind::travel || (effects && !effects->changes.empty()); }
    bool kills() const { return effects && effects->deadly; }
};

// Every rule that names the command or has a `*` for it, in the order that they are tried.
std::vector<const Rule*> rules_for(const Model& model, const Command& command);

// The first of those that applies, without guessing at anything.
Choice ruled(const Model& model, const Position& at, const Command& command);

// The same with implied nouns, like verbs and USE.
Choice choose(const Model& model, const Position& at, const Command& command);

// The response to going this way, if it is or can be made open.
const Response* way_through(const Model& model, const Position& at, i32 direction);

// Lets events happen after a command. `fire` must apply the event's effects.
struct EventHandlers {
    std::function<void(const EventModel&)> fire;
    std::function<void(const Prose&)> warn;
};
void run_events(const Model& model, Position& at, bool time_passes, const EventHandlers& handlers);

}  // namespace adventure
