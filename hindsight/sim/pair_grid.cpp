#include "hindsight/sim/pair_grid.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hindsight/sim/pair_grid.cpp"
#include <hwy/foreach_target.h>

#include "hindsight/sim/pair_layout.hpp"

HWY_BEFORE_NAMESPACE();
namespace hs::HWY_NAMESPACE {
namespace {

using detail::GridSearch;

constexpr i32 block_size = 1024;  // probes handled together, so that their lists stay in cache

// Most buckets hold a few targets, so wider vectors would only load more that is not wanted.
using Narrow = hn::CappedTag<float, 8>;

// Copies of the targets, side by side for each bucket.
class Entries {
public:
    // A vector may be loaded from the last entry, so there is room to spare.
    void reset(const CircleSet& targets, i32 size) {
        for (auto* scratch : {&x_, &y_, &radius_}) make_room(*scratch, size + most_lanes);
        make_room(target_, size);
        radii_ = targets.radius.column.empty() ? targets.radius : Radii(radius_);
    }

    HWY_INLINE void set(i32 entry, Circle circle, i32 target) {
        x_[entry] = circle.center.x;
        y_[entry] = circle.center.y;
        if (!radii_.column.empty()) radius_[entry] = circle.radius;
        target_[entry] = target;
    }

    i32 target(i32 entry) const { return target_[entry]; }

    // A bit for each of one vector of entries, set if `probe` overlaps it.
    HWY_INLINE u32 overlapping(Circle probe, i32 first) const {
        const Narrow d;
        const auto dx = hn::Sub(hn::LoadU(d, &x_[first]), hn::Set(d, probe.center.x));
        const auto dy = hn::Sub(hn::LoadU(d, &y_[first]), hn::Set(d, probe.center.y));
        const auto reach = hn::Add(load_radii(d, radii_, first), hn::Set(d, probe.radius));
        return bits_of(d, hn::Lt(squared_length(dx, dy), hn::Mul(reach, reach)));
    }

private:
    std::vector<float> x_;
    std::vector<float> y_;
    std::vector<float> radius_;
    std::vector<i32> target_;
    Radii radii_;
};

// A probe, and the entries to test it against. Like `Touch` it has no initialisers, because whole
// blocks of them are made on the stack for every search.
struct Run {
    i32 probe;
    i32 begin;
    i32 end;
};

using Runs = std::array<Run, block_size>;

class Grid {
public:
    const Entries& entries() const { return entries_; }

    // A counting sort, which keeps each bucket's targets in order.
    void build(const GridSearch& search) {
        layout_ = choose_layout(search);
        footprints_.measure(search, layout_);
        mark_and_count(search.targets.size());
        i32 total = 0;
        for (i32& start : starts_) start = total += start;
        fill_buckets(search.targets);
    }

    // Gives a run for each probe that stands on a marked square. `first` numbers the first probe.
    std::span<const Run> suspects(std::span<const Vec2> block, i32 first, Runs& runs) const {
        alignas(64) std::array<u32, block_size> slots;
        alignas(64) std::array<u32, block_size> squares;
        layout_.locate(block, slots.data(), squares.data());

        // Which probes stay cannot be predicted, so all are written and only those are counted.
        // A vector gather is no faster, and SSE and wasm have none.
        std::array<u32, block_size> kept;
        std::size_t size = 0;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < block.size(); ++i) {
            kept[size] = static_cast<u32>(i);
            size += (u32{marks_[slots[i]]} >> squares[i]) & 1;
        }

        for (std::size_t i = 0; i < size; ++i) {
            const u32 bucket = layout_.bucket_of(slots[kept[i]]);
            runs[i] = {first + static_cast<i32>(kept[i]), starts_[bucket], starts_[bucket + 1]};
        }
        return std::span(runs).first(size);
    }

private:
    void mark_and_count(i32 targets) {
        const Layout layout = layout_;
        marks_.assign(layout.slots, 0);
        starts_.assign(layout.buckets + 1, 0);
        for (i32 i = 0; i < targets; ++i) {
            footprints_.for_each_cell(i, layout, [&](u32 slot, u32 squares) {
                marks_[slot] |= squares;
                ++starts_[layout.bucket_of(slot)];
            });
        }
    }

    void fill_buckets(CircleSet targets) {
        const Layout layout = layout_;
        entries_.reset(targets, starts_.back());
        for (i32 i = targets.size() - 1; i >= 0; --i) {
            const Circle circle = targets[i];
            footprints_.for_each_cell(i, layout, [&](u32 slot, u32 /*unused*/) HWY_ATTR {
                entries_.set(--starts_[layout.bucket_of(slot)], circle, i);
            });
        }
    }

    Layout layout_;
    Footprints footprints_;
    std::vector<u16> marks_;   // for each slot, the squares that a target touches
    std::vector<i32> starts_;  // of each bucket's entries, and then the end of the last
    Entries entries_;
};

// What a probe hit in one vector of entries.
struct Touch {
    i32 probe;
    i32 first_entry;
    u32 hits;
};

void add_pairs(std::span<const Touch> touches, const Entries& entries, Pairs& pairs) {
    for (const Touch& touch : touches) {
        for (u32 hits = touch.hits; hits != 0; hits &= hits - 1) {
            const i32 entry = touch.first_entry + std::countr_zero(hits);
            pairs.push_back({touch.probe, entries.target(entry)});
        }
    }
}

// Nor can a hit be predicted, so every result is written down and only a hit moves the pen on.
void test_runs(std::span<const Run> runs, CircleSet probes, const Entries& entries, Pairs& pairs) {
    const auto lanes = static_cast<i32>(hn::Lanes(Narrow()));
    std::array<Touch, block_size> touches;
    Touch* pen = touches.data();
    for (const Run& run : runs) {
        const Circle probe = probes[run.probe];
        for (i32 at = run.begin; at < run.end; at += lanes) {
            const u32 in_run = (1U << min(run.end - at, lanes)) - 1;
            const u32 hits = entries.overlapping(probe, at) & in_run;
            *pen = {run.probe, at, hits};
            pen += hits != 0 ? 1 : 0;
            if (HWY_LIKELY(pen != touches.data() + block_size)) continue;
            add_pairs(touches, entries, pairs);
            pen = touches.data();
        }
    }
    add_pairs({touches.data(), pen}, entries, pairs);
}

void try_every_pair(const CircleSet& probes, const CircleSet& targets, Pairs& pairs) {
    thread_local Entries scratch;
    Entries& entries = scratch;
    entries.reset(targets, targets.size());
    for (i32 i = 0; i < targets.size(); ++i) entries.set(i, targets[i], i);
    Runs runs;
    for (i32 first = 0; first < probes.size(); first += block_size) {
        const i32 size = min(block_size, probes.size() - first);
        for (i32 i = 0; i < size; ++i) runs[i] = {first + i, 0, targets.size()};
        test_runs(std::span(runs).first(size), probes, entries, pairs);
    }
}

void search_grid(const GridSearch& search, Pairs& pairs) {
    thread_local Grid grid;
    grid.build(search);
    const CircleSet& probes = search.probes;
    Runs runs;
    for (i32 first = 0; first < probes.size(); first += block_size) {
        const auto block = probes.pos.subspan(first, min(block_size, probes.size() - first));
        test_runs(grid.suspects(block, first, runs), probes, grid.entries(), pairs);
    }
}

}  // namespace
}  // namespace hs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hs {

HWY_EXPORT(try_every_pair);
HWY_EXPORT(search_grid);

Pairs detail::try_every_pair(const CircleSet& probes, const CircleSet& targets) {
    Pairs pairs;
    HWY_DYNAMIC_DISPATCH(try_every_pair)(probes, targets, pairs);
    return pairs;
}

Pairs detail::search_grid(const GridSearch& search) {
    Pairs pairs;
    HWY_DYNAMIC_DISPATCH(search_grid)(search, pairs);
    return pairs;
}

}  // namespace hs
#endif
