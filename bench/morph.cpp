// The busiest scene of Morph's campaign: up to its submission, and as a whole frame on llvmpipe.
#include "morph.hpp"

#include <cstdlib>

#include "bench/scenes.hpp"
#include "bench/workloads.hpp"
#include "hindsight/platform/files.hpp"

namespace hs::bench {
namespace {

constexpr double sixtieth_of_a_second = 16667;  // microseconds

i32 things_in(BotRun& run) {
    const auto& s = run.game.run().facts().state.as<morph::State>();
    return s.foes.size() + s.limbs.size() + s.shots.size() + s.bullets.size() + s.pickups.size();
}

// A program carries one pack, and this one's is Horde's.
void time_busiest_scene(Harness& harness, const Case& job, double budget) {
    const Bytes pack = read_file(MORPH_PACK).value();
    const auto bundle = Bundle::load(morph::game().definition(), {"morph", "", pack}).value();
    time_scene(harness, job, busiest_scene(*bundle, things_in), budget);
}

void time_submitting(Harness& harness) {
    setenv("GALLIUM_NOOP", "1", 1);
    time_busiest_scene(harness, {"morph", "campaign"}, campaign_budget);
}

// The driver is given no threads of its own, so the time is all that one core would spend.
void time_frames(Harness& harness) {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("LP_NUM_THREADS", "0", 1);
    time_busiest_scene(harness, {.workload = "morph", .name = "frame", .rounds = 3},
                       sixtieth_of_a_second);
}

}  // namespace

// Mesa reads its settings once in a process.
void morph_scenes(Harness& harness) {
    harness.in_own_process(time_submitting);
    harness.in_own_process(time_frames);
}

}  // namespace hs::bench
