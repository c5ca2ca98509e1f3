// Shows what a reply did: its scenes, its words, and the wipe between two rooms.
#pragma once

#include "kits/adventure/src/state.hpp"

namespace adventure {

constexpr i32 reach_ticks = 24;

// Queues the reply's beats. `s.progress` is already as they leave it.
void stage_reply(State& s, Adventure::Tick& t, const Reply& reply);

// One tick of whatever is being shown.
void direct(State& s, Adventure::Tick& t);

void skip_scene(State& s, const Content& content);

// Shows the game as it stands, with the hero where the room is entered.
void settle(State& s, const Content& content);

const TileGrid& floor_now(const State& s, const Content& content);
Facing facing_along(Vec2 way);

// Moves the hero along the route, and says whether that is done.
bool follow_route(State& s, Adventure::Tick& t, float haste);
void take_a_step(State& s, Adventure::Tick& t, Vec2 to);

}  // namespace adventure
