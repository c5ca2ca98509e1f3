// The parts of a tick.
#pragma once

#include "rail.hpp"

namespace rail {

void set_phase(State& s, Phase phase);

void load_gun(State& s, Tick& t);
void play(State& s, Tick& t);

void start_traffic(State& s, Tick& t);
void move_traffic(State& s, Tick& t);

void clear_stage(State& s, Tick& t);
void lose(State& s, Tick& t);

}  // namespace rail
