// Works out every position that play can reach, and those of them from which it can still be won.
// It is exact but for timed events, which it lets happen at any moment while they are counting.
#pragma once

#include "hindsight/core/error.hpp"
#include "kits/adventure/src/story/model.hpp"

namespace adventure {

struct DeadEnd {
    std::string cause;  // the command or event, or empty if the story cannot be won at all
    Position before;    // only the variables that some condition reads mean anything
};

struct Solution {
    double positions = 0;
    std::vector<DeadEnd> dead_ends;   // one for each cause
    std::vector<Assignment> reached;  // all that some move or event that can happen does

    std::vector<i32> handled;  // the things that those moves are about

    bool reaches(i32 variable, i32 value) const;
};

// The `walkthrough`'s positions only make it quicker, by showing which variables go together.
Result<Solution> solve(const Model& model, std::span<const Position> walkthrough = {});

}  // namespace adventure
