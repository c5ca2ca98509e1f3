// A run with its history: the last minute for rewinding and for a crash's replay, all of it
// if it is being recorded, and a person's whole sitting for their feedback.
#pragma once

#include "hindsight/storage/timeline.hpp"

namespace hs {

class Playthrough {
public:
    Playthrough(const Rules& rules, Object content, u64 seed);

    const Simulation& run() const { return run_; }

    void step(Object actions);

    // Each of these starts a new history.
    void restore(const Snapshot& snapshot);
    void resume(const Checkpoint& checkpoint);

    // Goes back by up to `ticks`, as far as the game allows, and says whether it moved. Call it
    // again to go further. The game takes its price at the next `step` or `finish_rewind`.
    bool rewind(i32 ticks);
    void finish_rewind();
    bool is_rewinding() const { return present_.has_value(); }

    // Rises whenever time jumps, after which what was drawn is stale.
    i64 jumps() const { return jumps_; }

    void start_recording() { recording_.emplace(run_, Timeline::Purpose::replay); }

    // The recording, or else the last minute.
    const Timeline& history() const { return recording_ ? *recording_ : recent_; }

    // From now on it keeps what is played, across loads and new games, and what the rules log.
    void keep_sitting() { sitting_.emplace(run_, Timeline::Purpose::feedback); }
    const Timeline& sitting() const { return *sitting_; }
    const std::vector<LogLine>& log() const { return log_; }

private:
    void start_history();
    void note_jump();

    Simulation run_;
    Timeline recent_;
    std::optional<Timeline> recording_;
    std::optional<Timeline> sitting_;
    std::vector<LogLine> log_;
    std::optional<Snapshot> present_;  // where a rewind began
    i64 furthest_back_ = 0;
    i64 jumps_ = 0;
};

}  // namespace hs
