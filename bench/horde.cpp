// A tick of Horde as it is played: the bot's choice, the update, the draw and its submission.
#include "horde.hpp"

#include <cstdlib>

#include "bench/workloads.hpp"
#include "hindsight/platform/offscreen.hpp"
#include "hindsight/shell/bot_run.hpp"
#include "hindsight/shell/presenter.hpp"

namespace hs::bench {
namespace {

constexpr i32 scene_ticks = 120;
constexpr i32 closing_in_ticks = 600;  // in which the crowd comes into sight and fills the screen
constexpr i32 full_crowd = 10'000;
constexpr double swarm_budget = 4000;  // microseconds
constexpr double campaign_budget = 1000;

const horde::State& state_of(BotRun& run) {
    return run.game.run().facts().state.as<horde::State>();
}

class Playing : public Trial {
public:
    Playing(const Bundle& bundle, BotRun from) : bundle_(bundle), run_(std::move(from)) {}

    void step() override {
        run_.step();
        presenter_.present();
        renderer_.render_offscreen(presenter_.frame(bundle_.game.screen.size));
        glFinish();
    }

    u64 checksum() override { return run_.game.run().hash(); }

private:
    const Bundle& bundle_;
    BotRun run_;
    Offscreen context_ = Offscreen::open().value();
    Renderer renderer_ = Renderer::create(bundle_.assets, bundle_.game.screen).value();
    Presenter presenter_{bundle_, run_.game.run(), {.renderer = &renderer_}};
};

// The expert's game, one scene before the scene with the most things in it. Particles need that
// long to build up.
BotRun before_busiest_scene(const Bundle& bundle) {
    BotRun run = BotRun::create(bundle, "expert", 1).value();
    std::array<BotRun, 2> starts{run, run};
    BotRun best = run;
    for (i32 most = 0; !run.is_over();) {
        starts = {starts[1], run};
        i32 things = 0;
        for (i32 i = 0; i < scene_ticks; ++i) {
            run.step();
            const horde::State& s = state_of(run);
            things += s.foes.size() + s.shots.size() + s.missiles.size() + s.hazards.size() +
                      s.pickups.size();
        }
        if (things > most) best = starts[0];
        most = max(most, things);
    }
    return best;
}

BotRun in_full_crowd(const Bundle& bundle) {
    BotRun run = BotRun::create(bundle, "expert", 1).value();
    run.game.resume({{}, *bundle.checkpoint("myriad").value()});
    for (i32 i = 0; i < closing_in_ticks; ++i) run.step();
    return run;
}

bool stays_full(BotRun run) {
    for (i32 i = 0; i < 2 * scene_ticks; ++i) run.step();
    return state_of(run).mites.size() == full_crowd && state_of(run).phase == horde::Phase::fight;
}

void time_scenes(Harness& harness) {
    setenv("GALLIUM_NOOP", "1", 1);
    const auto bundle = Bundle::load(horde::game().definition(), embedded()).value();
    const auto time = [&](const std::string& name, const BotRun& from, double budget) {
        harness.compare_with_budget(
            {.workload = "horde", .name = name, .steps = scene_ticks, .warm_up_steps = scene_ticks},
            {"hindsight", [&] { return std::make_unique<Playing>(*bundle, from); }}, budget);
    };
    const BotRun crowded = in_full_crowd(*bundle);
    harness.require(stays_full(crowded), "horde/swarm: the crowd is not at its full size");
    time("swarm", crowded, swarm_budget);
    time("campaign", before_busiest_scene(*bundle), campaign_budget);
}

}  // namespace

// Mesa reads its settings once in a process.
void horde_scenes(Harness& harness) { harness.in_own_process(time_scenes); }

}  // namespace hs::bench
