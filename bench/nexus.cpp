// Nexus: its busiest battle, a crowded system against a sparse one, and the cost of its triggers.
#include "nexus.hpp"

#include "bench/scenes.hpp"
#include "bench/workloads.hpp"
#include "hindsight/sim/trigger_watch.hpp"

namespace hs::bench {
namespace {

constexpr double trigger_budget = 20;  // microseconds

std::unique_ptr<Bundle> load_nexus() { return load_game("nexus", nexus::game().definition()); }

i32 things_in_space(BotRun& run) {
    const auto& s = run.game.run().facts().state.as<nexus::State>();
    return 3 * s.crafts.size() + s.shots.size() + s.beams.size() + s.pickups.size();
}

// The player circles among the same thousand rocks and ships, whatever else the system holds.
class CrowdedSystem : public Trial {
public:
    explicit CrowdedSystem(i32 objects) {
        auto& content = bundle_->content.object().as<nexus::Content>();
        auto& crowds = const_cast<nexus::System&>(content.systems["proving_ground"]).crowds;
        const Ref<nexus::Ship> ship("compact_shuttle");
        const i32 far = objects - 1000;
        crowds["near_rocks"] = {.count = 900, .radius = 3500};
        crowds["near_ships"] = {.ship = ship, .count = 100, .radius = 3500};
        crowds["far_rocks"] = {.count = far / 10 * 9, .radius = 36'000, .hollow = 8000};
        crowds["far_ships"] = {.ship = ship, .count = far / 10, .radius = 36'000, .hollow = 8000};
        run_.resume({{}, *bundle_->checkpoint("trial_swarm").value()});
        run_.edit([](Object state) { state.as<nexus::State>().progress.tracked.reset(); });
    }

    void step() override {
        const nexus::Actions circling{.fly = {8, -127}};
        run_.step(object_of(circling));
    }

    u64 checksum() override { return run_.hash(); }

private:
    std::unique_ptr<Bundle> bundle_ = load_nexus();
    Simulation run_{bundle_->game.rules, bundle_->content.object(), 1};
};

// All the tips and achievements, read against the state as it is at the last mission.
class Triggers : public Trial {
public:
    Triggers() { run_.resume({{}, *bundle_->checkpoint(content_.story.back().text()).value()}); }

    void step() override { fired_ += watch_.update(run_.facts(), memory_, ++tick_).size(); }
    u64 checksum() override { return fired_; }

private:
    std::unique_ptr<Bundle> bundle_ = load_nexus();
    const nexus::Content& content_ = bundle_->content.object().as<nexus::Content>();
    Simulation run_{bundle_->game.rules, bundle_->content.object(), 1};
    TriggerWatch watch_{object_of(content_.triggers)};
    TriggerMemory memory_;
    i64 tick_ = 0;
    u64 fired_ = 0;
};

}  // namespace

void nexus_scenes(Harness& harness) {
    time_campaign(harness, {"nexus", nexus::game().definition(), things_in_space});
    harness.compare({.workload = "nexus", .name = "100000_objects", .steps = 3000},
                    {"hindsight", [] { return std::make_unique<CrowdedSystem>(100'000); }},
                    {{"1000_objects", [] { return std::make_unique<CrowdedSystem>(1000); }}});
    harness.compare_with_budget({.workload = "nexus", .name = "triggers", .steps = 10'000},
                                {"hindsight", [] { return std::make_unique<Triggers>(); }},
                                trigger_budget);
}

}  // namespace hs::bench
