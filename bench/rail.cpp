// The busiest scene of Rail's campaign: up to its submission, and as a whole frame on llvmpipe.
#include "rail.hpp"

#include <cstdlib>

#include "bench/scenes.hpp"
#include "bench/workloads.hpp"
#include "hindsight/platform/files.hpp"

namespace hs::bench {
namespace {

constexpr double sixtieth_of_a_second = 16667;  // microseconds

// Each brick that breaks becomes several pieces.
i32 things_in(BotRun& run) {
    const auto& s = run.game.run().facts().state.as<rail::State>();
    return s.stage.board.remaining() + 8 * count(s.stage.changes) + count(s.stage.traffic.crafts);
}

// A program carries one pack, and this one's is Horde's.
void time_busiest_scene(Harness& harness, const Case& job, double budget) {
    const Bytes pack = read_file(RAIL_PACK).value();
    const auto bundle = Bundle::load(rail::game().definition(), {"rail", "", pack}).value();
    time_scene(harness, job, busiest_scene(*bundle, things_in), budget);
}

void time_submitting(Harness& harness) {
    setenv("GALLIUM_NOOP", "1", 1);
    time_busiest_scene(harness, {"rail", "campaign"}, campaign_budget);
}

// The driver is given no threads of its own, so the time is all that one core would spend.
void time_frames(Harness& harness) {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("LP_NUM_THREADS", "0", 1);
    time_busiest_scene(harness, {.workload = "rail", .name = "frame", .rounds = 3},
                       sixtieth_of_a_second);
}

}  // namespace

// Mesa reads its settings once in a process.
void rail_scenes(Harness& harness) {
    harness.in_own_process(time_submitting);
    harness.in_own_process(time_frames);
}

}  // namespace hs::bench
