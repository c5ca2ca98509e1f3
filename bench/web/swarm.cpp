// Hindsight's side of `swarm` as a program of its own, which is built for both the desktop and the
// browser. It prints each case's microseconds for a tick, and its checksum.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "bench/swarm/scene.hpp"

namespace hs::bench {
namespace {

constexpr i32 warm_up_steps = 60;

// A browser's clock is coarse, so a round is longer than in bench/swarm.
Value measure(const Scene& scene, i32 steps) {
    std::array<double, 5> rounds{};
    u64 checksum = 0;
    for (double& round : rounds) {
        const std::unique_ptr<Trial> trial = start_hindsight(scene);
        for (i32 i = 0; i < warm_up_steps; ++i) trial->step();
        const auto start = std::chrono::steady_clock::now();
        for (i32 i = 0; i < steps; ++i) trial->step();
        const auto taken = std::chrono::steady_clock::now() - start;
        round = std::chrono::duration<double, std::micro>(taken).count() / steps;
        checksum = trial->checksum();
    }
    std::ranges::sort(rounds);
    return Record{{"us", rounds[rounds.size() / 2]}, {"checksum", fmt::format("{:x}", checksum)}};
}

}  // namespace
}  // namespace hs::bench

int main(int /*argc*/, char** /*argv*/) {
    using namespace hs;
    const Value cases = Record{{"large", bench::measure({100'000, 2'000}, 300)},
                               {"small", bench::measure({1'000, 50}, 30'000)}};
    fmt::print(stderr, "{}\n", to_json(cases));
}
