#include <fmt/core.h>

#include "bench/swarm/scene.hpp"
#include "bench/workloads.hpp"

namespace hs::bench {
namespace {

void compare(Harness& harness, const Case& job, Scene scene, const std::vector<i32>& cell_sizes) {
    std::vector<Side> peers;
    for (const i32 size : cell_sizes) {
        const std::string setting = fmt::format("cells of {}", size);
        peers.push_back({"entt_grid", [=] { return start_entt_grid(scene, size); }, setting});
        peers.push_back({"entt_tuned", [=] { return start_entt_tuned(scene, size); }, setting});
    }
    harness.compare(job, {"hindsight", [=] { return start_hindsight(scene); }}, peers);
}

}  // namespace

void swarm(Harness& harness) {
    // The first bullets expire on tick 60. Rounds are short so that the blobs stay dense.
    const auto job = [](const char* name, i32 steps) {
        return Case{
            .workload = "swarm", .name = name, .steps = steps, .warm_up_steps = 60, .rounds = 5};
    };
    compare(harness, job("large", 60), {100'000, 2'000}, {8, 16, 32, 64});
    compare(harness, job("clustered", 60), {100'000, 2'000, true}, {4, 8, 16, 32});
    compare(harness, job("small", 3'000), {1'000, 50}, {64, 128, 256, 512, 1024});
}

}  // namespace hs::bench
