#include "hindsight/storage/timeline.hpp"

#include "hindsight/core/children.hpp"
#include "hindsight/core/compare.hpp"

namespace hs {
namespace {

constexpr i32 shortest_stretch = ticks_per_second;
constexpr i32 replay_stretch = 10 * ticks_per_second;

i32 rewind_stretch(const Simulation& run) {
    const i64 affordable =
        Timeline::rewind_ticks * footprint(run.facts().state) / Timeline::rewind_bytes;
    return static_cast<i32>(clamp<i64>(affordable, shortest_stretch, Timeline::rewind_ticks));
}

}  // namespace

Bytes fingerprint(const Simulation& run) {
    Bytes print(whole_print_size);
    u64 whole = hash_of(object_of(run.snapshot().world));
    for (const Field& field : run.rules().state->fields) {
        const u64 part = hash_of(run.facts().state[field]);
        whole = scramble(whole + part);
        print.push_back(static_cast<u8>(part));
    }
    for (i32 i = 0; i < whole_print_size; ++i) print[i] = static_cast<u8>(whole >> (8 * i));
    return print;
}

Timeline::Timeline(const Simulation& run, Purpose purpose) : purpose_(purpose) {
    begin_stretch(run, true);
}

void Timeline::begin_stretch(const Simulation& run, bool is_jump) {
    const auto is_spent = [&] {
        return purpose_ == Purpose::rewind && stretches_.size() > 1 &&
               stretches_[1].start.world.tick <= run.tick() - rewind_ticks;
    };
    // The oldest stretch is used again, so a long game stops allocating.
    if (is_spent()) {
        stretches_.push_back(std::move(stretches_.front()));
        stretches_.pop_front();
        stretches_.back().start = run.snapshot();
    } else {
        stretches_.push_back({run.snapshot(), Any(*run.rules().action_list)});
    }
    while (is_spent()) stretches_.pop_front();

    Stretch& stretch = stretches_.back();
    const Object actions = stretch.actions.object();
    actions.type->reset(actions.address,
                        purpose_ == Purpose::rewind ? rewind_stretch(run) : replay_stretch);
    stretch.length = 0;
    stretch.is_jump = is_jump;
}

void Timeline::note(const Simulation& run, Object actions) {
    if (stretches_.back().length == stretches_.back().actions.object().count())
        begin_stretch(run, false);
    Stretch& stretch = stretches_.back();
    actions.type->copy(stretch.actions.object().item(stretch.length++).address, actions.address);
}

void Timeline::note_result(const Simulation& run) {
    const Bytes print = fingerprint(run);
    Bytes& prints = stretches_.back().fingerprints;
    prints.insert(prints.end(), print.begin(), print.end());
}

void Timeline::note_jump(const Simulation& run) {
    if (purpose_ == Purpose::rewind) {
        while (!stretches_.empty() && stretches_.back().start.world.tick >= run.tick())
            stretches_.pop_back();
        if (!stretches_.empty())
            stretches_.back().length =
                static_cast<i32>(run.tick() - stretches_.back().start.world.tick);
    }
    begin_stretch(run, true);
}

void Timeline::seek(Simulation& run, i64 tick) const {
    auto stretch = stretches_.rbegin();
    while (stretch != stretches_.rend() && stretch->start.world.tick > tick) ++stretch;
    HS_ASSERT(stretch != stretches_.rend() && tick - stretch->start.world.tick <= stretch->length,
              "that tick is not in the timeline");
    run.restore(stretch->start);
    for (i32 i = 0; run.tick() < tick; ++i) run.step(stretch->actions.object().item(i));
}

}  // namespace hs
