// The rules of the stage: what the player's keys and clicks come to.
#pragma once

#include "kits/adventure/src/state.hpp"

namespace adventure {

// A new game, a room that is entered afresh, or a checkpoint that content names.
void enter(State& s, Adventure::Tick& t);
void update(State& s, Adventure::Tick& t);

TextReply converse(State& s, const Content& content, const std::optional<std::string>& line);

// It types the planner's commands a letter at a time, and sits through the scenes.
Actions expert(const State& s, Adventure::BotTurn& turn);

// What a click at this point of the room would be about.
struct Aim {
    i32 thing = none;
    i32 way = none;
    bool is_underfoot = false;  // the thing is ground, so a plain click walks there
    bool is_on_the_panel = false;
    Vec2 on_screen;
};
Aim aim_of(const State& s, const Content& content, const Position& at);

}  // namespace adventure
