#include "bench/saves/scene.hpp"
#include "bench/workloads.hpp"

namespace hs::bench {
namespace {

using namespace saves;

constexpr i32 large = 20'000;
constexpr double frame_budget = 100;

struct Shape {
    const char* name;
    i32 entities = large;
    i32 steps = 10;
    bool named = false;
};

// The peers have no names in `named`, so it shows what ours cost.
constexpr std::array shapes{Shape{"large"}, Shape{"named", large, 10, true},
                            Shape{"huge", 10 * large, 2}, Shape{"small", 200, 500}};

Side ours(Job job, const Shape& shape) {
    return {"hindsight", [=] { return start_hindsight(job, shape.entities, shape.named); }};
}

void compare_saves(Harness& harness, Job job, const Shape& shape) {
    harness.compare({"save", shape.name, shape.steps, 2}, ours(job, shape),
                    {{"protobuf", [=] { return start_protobuf(shape.entities); }},
                     {"protobuf_packed", [=] { return start_protobuf_packed(shape.entities); }}});
}

}  // namespace

void snapshot(Harness& harness) {
    for (const Shape& shape : shapes) {
        harness.compare({"snapshot", shape.name, shape.steps, 2}, ours(Job::snapshot, shape),
                        {{"entt", [=] { return start_entt(shape.entities); }}});
    }
}

void save(Harness& harness) {
    for (const Shape& shape : shapes) compare_saves(harness, Job::save, shape);
    compare_saves(harness, Job::tried_save, {"tried"});

    const Case frame{"save", "frame", 1, 0, 21, Clock::wall};
    harness.compare_with_budget(frame, ours(Job::frame, {}), frame_budget);
}

}  // namespace hs::bench
