#include "bench/scenes.hpp"

#include "hindsight/platform/offscreen.hpp"
#include "hindsight/shell/presenter.hpp"

namespace hs::bench {
namespace {

class Playing : public Trial {
public:
    explicit Playing(const Scene& scene) : bundle_(scene.bundle), run_(scene.lead_in) {}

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

}  // namespace

Scene busiest_scene(const Bundle& bundle, i32 (*things_in)(BotRun&)) {
    BotRun run = BotRun::create(bundle, "expert", 1).value();
    std::array<BotRun, 2> starts{run, run};
    BotRun best = run;
    for (i32 most = 0; !run.is_over();) {
        starts = {starts[1], run};
        i32 things = 0;
        for (i32 i = 0; i < scene_ticks; ++i) {
            run.step();
            things += things_in(run);
        }
        if (things > most) best = starts[0];
        most = max(most, things);
    }
    return {bundle, best};
}

void time_scene(Harness& harness, Case job, const Scene& scene, double budget) {
    job.steps = scene_ticks;
    job.warm_up_steps = scene_ticks;
    harness.compare_with_budget(
        job, {"hindsight", [&] { return std::make_unique<Playing>(scene); }}, budget);
}

}  // namespace hs::bench
