// The report's pictures, drawn by the game itself in workers. Where nothing can be drawn, the
// report goes without.
#pragma once

#include "hindsight/playtest/report/report.hpp"
#include "hindsight/playtest/results/faults.hpp"
#include "hindsight/shell/playtest/variants.hpp"

namespace hs {

// Fills in the report's `pictures`, and each map's picture and view.
Result<> draw_pictures(const Variants& variants, std::span<const FaultFinding> faults, i32 workers,
                       Report& report);

}  // namespace hs
