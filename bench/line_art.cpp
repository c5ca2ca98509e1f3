// A whole frame of a busy vector game on llvmpipe, with bloom and without. The driver is given no
// threads of its own, so the time is all that one core would spend.
#include <cstdlib>

#include "bench/workloads.hpp"
#include "hindsight/platform/offscreen.hpp"
#include "hindsight/render/canvas.hpp"
#include "hindsight/render/renderer.hpp"
#include "hindsight/sim/outline.hpp"

namespace hs::bench {
namespace {

constexpr Screen screen{{1280, 720}, Scaling::smooth, rgb(0x04060e)};
constexpr double sixtieth_of_a_second = 16667;  // microseconds
constexpr i32 pillars = 30;
constexpr i32 ships = 40;
constexpr i32 bullets = 400;
constexpr std::array<Vec2, 4> ship{{{18, 0}, {-12, 13}, {-5, 0}, {-12, -13}}};

std::vector<Outline> walls() {
    TileGrid grid = TileGrid::open({30, 16}, 40, {40, 40});
    Rng rng(1);
    for (i32 i = 0; i < pillars; ++i) {
        const Cell corner{rng.below(grid.size.x - 1), rng.below(grid.size.y)};
        grid.set_solid(corner, true);
        grid.set_solid(corner + Cell{1, 0}, true);
    }
    std::vector<Outline> outlines = trace_outlines(grid);
    for (Outline& outline : outlines) outline = bevelled(outline, grid.tile_size / 4);
    return outlines;
}

class LineArt : public Trial {
public:
    explicit LineArt(float glow) : frame_{.size = screen.size, .glow = glow} {}

    void step() override {
        easel_.begin(0);
        Canvas c(easel_);
        draw(c);
        easel_.list.finish();
        renderer_.submit(easel_.list);
        renderer_.render_offscreen(frame_);
        glFinish();
    }

    u64 checksum() override {
        u64 sum = 0;
        for (const u8 channel : renderer_.capture(frame_).pixels) sum += channel;
        return sum;
    }

private:
    void draw(Canvas& c) const {
        c.bloom();
        for (const Outline& wall : walls_) c.stack(wall, {}, {.color = rgb(0x3090ff)});
        Rng rng(2);
        for (i32 i = 0; i < ships; ++i) {
            c.stroke(
                ship,
                {.pos = rng.inside(c.area()), .angle = rng.spread(pi), .color = rgb(0x60ff90)});
        }
        for (i32 i = 0; i < bullets; ++i)
            c.circle(rng.inside(c.area()), 5, {.color = rgb(0xff50a0), .width = 2});
    }

    FrameSettings frame_;
    std::vector<Outline> walls_ = walls();
    Assets assets_;
    Offscreen context_ = Offscreen::open().value();
    Renderer renderer_ = Renderer::create(assets_, screen).value();
    Easel easel_{&assets_, screen};
};

void time_on_one_core(Harness& harness) {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("LP_NUM_THREADS", "0", 1);
    for (const float glow : {0.0F, 1.0F}) {
        harness.compare_with_budget(
            {.workload = "line_art", .name = glow > 0 ? "bloom" : "plain", .steps = 20},
            {"hindsight", [glow] { return std::make_unique<LineArt>(glow); }},
            sixtieth_of_a_second);
    }
}

}  // namespace

void line_art(Harness& harness) { harness.in_own_process(time_on_one_core); }

}  // namespace hs::bench
