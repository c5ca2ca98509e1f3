// Looks for states from which the game cannot be finished, by disturbing the expert as players
// disturb a game, and then handing back to it.
#pragma once

#include "hindsight/playtest/runs/trial.hpp"

namespace hs {

bool can_search_for_locks(const Rules& rules);

// The trial must have begun. The expert plays it through, and then one branch leaves that run at
// a random moment of a random stage.
void search_for_locks(Trial& trial, u64 seed, i64 last_tick);

// Reports a fault unless the run, as it stands, survives both.
void save_and_load(Trial& trial);

// Lets the expert play on, and reports a soft-lock if it is stuck for good. What was played up to
// now is taken to be the cause.
void hand_to_expert(Trial& trial, i64 last_tick, Name disturbance = {});

// The same for a run that is stuck already. It is played only until it gets somewhere.
void report_if_locked(Trial& trial, i64 cause_beat, Name disturbance = {});

}  // namespace hs
