// Searches every position of a game that changes only by its commands, and reports each move that
// leads from one where the game can be won to one where it goes on and cannot.
#pragma once

#include "hindsight/playtest/runs/trial.hpp"

namespace hs {

constexpr i32 most_positions = 200'000;

bool can_search_positions(const Rules& rules);

// The trial must have begun. Past `limit` positions the search is incomplete: what it reports is
// still true, but it may have missed something.
void search_positions(Trial& trial, i32 limit = most_positions);

}  // namespace hs
