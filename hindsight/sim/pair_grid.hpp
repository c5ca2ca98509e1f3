// The inner searches of `find_pairs`. Both ignore steps, and give (probe, target) in order.
//
// For the grid, each target is grown by the largest probe and entered in every cell that it then
// touches, so a probe reads one cell only. A cell also marks which of its sixteen squares a target
// touches, and that one bit turns most probes away.
#pragma once

#include "hindsight/sim/pairs.hpp"

namespace hs::detail {

struct GridSearch {
    const CircleSet& probes;
    const CircleSet& targets;  // cost ten times what probes do, so should be the fewer
    float largest_probe = 0;
    float largest_target = 0;
};

// Right for any circles, and quick for those of similar sizes.
Pairs search_grid(const GridSearch& search);

Pairs try_every_pair(const CircleSet& probes, const CircleSet& targets);

}  // namespace hs::detail
