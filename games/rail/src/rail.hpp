// Rail: the sky has been bricked up, and the morning traffic still has the right of way.
#pragma once

#include <hindsight/shell/game.hpp>

#include "facts.hpp"
#include "view/memory.hpp"

namespace rail {

using Rail = Game<Content, State, Actions, View>;
using Tick = Rail::Tick;
using Frame = Rail::Frame;

void start(State& s, Tick& t);
void enter(State& s, Tick& t);
void update(State& s, Tick& t);
void draw(const State& s, Frame& c);
void show_dialogs(const State& s, Rail::Interface& ui);
void extend_start(const State& s, Rail::Interface& ui, Dialog& d);
void extend_title(const State& s, Rail::Interface& ui, Dialog& d);
void extend_pause(const State& s, Rail::Interface& ui, Dialog& d);
Actions expert(const State& s, Rail::BotTurn& turn);

Rail game();

}  // namespace rail
