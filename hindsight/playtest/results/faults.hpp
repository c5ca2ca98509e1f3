// Gathers the faults of all jobs by cause, and makes a finding and a short replay of each.
#pragma once

#include "hindsight/playtest/results/summary.hpp"

namespace hs {

// Shortening takes seconds each, and whoever has more faults than this has enough to go on with.
constexpr i32 most_replays = 25;

struct FaultFinding {
    Finding finding;
    Bytes replay;
    const Subject* subject = nullptr;
};

// The gravest kinds come first. Each replay is named after its place in the list.
std::vector<FaultFinding> find_faults(std::span<const Played> played, double hang_seconds);

std::string replay_name(i32 number);

}  // namespace hs
