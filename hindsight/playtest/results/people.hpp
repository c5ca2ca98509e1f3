// Testers' feedback files, played through the same observer as the bots.
#pragma once

#include <deque>

#include "hindsight/playtest/results/summary.hpp"

namespace hs {

struct People {
    std::deque<Replay> replays;  // which the jobs point into
    std::vector<Played> played;
    std::vector<PersonSummary> summaries;
};

// A file that is not this game's feedback is listed with the reason, and spoils nothing else.
Result<People> hear_people(const std::string& folder, const Subject& subject, double hang_seconds);

}  // namespace hs
