// The picture, the text under it, and the dialogs in which commands are composed.
#pragma once

#include "kits/adventure/src/state.hpp"

namespace adventure {

// Palettes and post effects stop short of this layer.
constexpr i32 text_layer = 50;

void draw(const State& s, Adventure::Frame& c);
void draw_text(const State& s, Adventure::Frame& c, const Position& at);
void interface(const State& s, Adventure::Interface& ui);

struct Offer {
    std::string label;
    std::string line;  // or its start, if there is a next step
    std::optional<View::Composing::Step> next;
};

// The verbs that are always offered, and one for each answer that the story has for the thing or,
// with `none`, for the room. Words to say are never offered, as they would be the answer to a
// riddle.
std::vector<Offer> offers_for(const Scope& scope, i32 thing);

// Each whole line that the dialogs could send now, for the monkey.
std::vector<Actions> legal_commands(const State& s, const Content& content);

}  // namespace adventure
