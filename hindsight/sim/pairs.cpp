// A moving circle is covered by a still one; still ones are split by size until each part suits a
// grid; and what the grids find is tested exactly and put in order.
#include "hindsight/sim/pairs.hpp"

#include <algorithm>
#include <numeric>

#include "hindsight/sim/circle_bounds.hpp"
#include "hindsight/sim/pair_grid.hpp"

namespace hs {
namespace {

using detail::CircleList;
using detail::RadiusRange;

// One grid serves while its largest pair reaches at most this many times as far as its smallest.
constexpr float size_spread = 8;

bool too_few_for_a_grid(i32 probes, i32 targets) {
    return targets <= 2 || i64{probes} * targets <= 1024;
}

Pairs swapped(Pairs pairs) {
    for (IndexPair& pair : pairs) std::swap(pair.first, pair.second);
    return pairs;
}

// Some of a set's circles, and the index that each had there.
struct Subset {
    CircleList circles;
    std::vector<i32> indices;

    void add(const CircleSet& set, i32 index) {
        circles.pos.push_back(set.pos[index]);
        circles.radius.push_back(set.radius[index]);
        indices.push_back(index);
    }
};

// The large part is even enough to need no more splitting, and neither part is empty.
std::array<Subset, 2> split_by_size(const CircleSet& set, float largest) {
    std::array<Subset, 2> parts;
    for (i32 i = 0; i < set.size(); ++i) {
        const bool large = set.radius[i] * (size_spread / 2) >= largest;
        parts[large ? 1 : 0].add(set, i);
    }
    return parts;
}

Pairs find_still(const CircleSet& first, const CircleSet& second);

Pairs find_in_parts(const std::array<Subset, 2>& parts, const CircleSet& other) {
    Pairs pairs;
    for (const Subset& part : parts) {
        for (const IndexPair pair : find_still(part.circles.set(), other)) {
            pairs.push_back({part.indices[pair.first], pair.second});
        }
    }
    return pairs;
}

// In no particular order.
Pairs find_still(const CircleSet& first, const CircleSet& second) {
    if (first.size() < second.size()) return swapped(find_still(second, first));
    if (second.size() == 0) return {};

    const RadiusRange a = detail::range_of(first.radius);
    const RadiusRange b = detail::range_of(second.radius);
    HS_ASSERT(a.least >= 0 && b.least >= 0, "a radius is negative");
    if (too_few_for_a_grid(first.size(), second.size())) {
        return detail::try_every_pair(first, second);
    }
    const bool uneven = a.most + b.most > size_spread * (a.least + b.least);
    if (!uneven) return detail::search_grid({first, second, a.most, b.most});
    if (a.most >= b.most) return find_in_parts(split_by_size(first, a.most), second);
    return swapped(find_in_parts(split_by_size(second, b.most), first));
}

// A counting sort on `first`, and then a sort of each of the short runs that it leaves.
void put_in_order(Pairs& pairs, i32 firsts) {
    if (std::ranges::is_sorted(pairs)) return;
    std::vector<i32> ends(firsts + 1);
    for (const IndexPair pair : pairs) ++ends[pair.first + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    Pairs grouped(pairs.size());
    for (const IndexPair pair : pairs) grouped[ends[pair.first]++] = pair;
    for (auto run = grouped.begin(); run != grouped.end();) {
        const auto end = grouped.begin() + ends[run->first];
        if (!std::is_sorted(run, end)) std::sort(run, end);
        run = end;
    }
    pairs = std::move(grouped);
}

Vec2 step_of(const CircleSet& set, i32 index) {
    return set.step.empty() ? Vec2{} : set.step[index];
}

// Seen from the second circle, so that rounding does not grow with the distance from the origin.
std::optional<Hit> meeting(const CircleSet& first, const CircleSet& second, IndexPair pair) {
    const Circle a = first[pair.first];
    const Circle b = second[pair.second];
    const Vec2 step = step_of(first, pair.first) - step_of(second, pair.second);
    return sweep({a.center - b.center - step, a.radius}, step, Circle{{}, b.radius});
}

// Takes candidates in order, and gives those that really met, earliest first for each `first`.
Pairs confirm_meetings(const CircleSet& first, const CircleSet& second, const Pairs& candidates) {
    Pairs pairs;
    std::vector<std::pair<float, i32>> met;  // when, and whom
    for (auto next = candidates.begin(); next != candidates.end();) {
        const i32 mover = next->first;
        met.clear();
        for (; next != candidates.end() && next->first == mover; ++next) {
            const std::optional<Hit> hit = meeting(first, second, *next);
            // A gap that overflows gives a time that is not a number.
            if (hit && hit->time >= 0) met.emplace_back(hit->time, next->second);
        }
        std::ranges::sort(met);
        for (const auto& [time, other] : met) pairs.push_back({mover, other});
    }
    return pairs;
}

void check_lengths(const CircleSet& set) {
    const auto fits = [&](auto column) { return column.empty() || count(column) == set.size(); };
    HS_ASSERT(fits(set.radius.column) && fits(set.step), "the columns differ in length");
}

Pairs find_candidates_for_sweeps(const CircleSet& first, const CircleSet& second) {
    thread_local std::array<CircleList, 2> covers;
    detail::cover_steps(first, covers[0]);
    detail::cover_steps(second, covers[1]);
    return find_still(covers[0].set(), covers[1].set());
}

enum class Keep : u8 { all, ascending };

Pairs search(const CircleSet& first, const CircleSet& second, Keep keep) {
    check_lengths(first);
    check_lengths(second);
    const bool swept = !first.step.empty() || !second.step.empty();
    Pairs pairs = swept ? find_candidates_for_sweeps(first, second) : find_still(first, second);
    if (keep == Keep::ascending) {
        std::erase_if(pairs, [](IndexPair pair) { return pair.first >= pair.second; });
    }
    put_in_order(pairs, first.size());
    if (swept) return confirm_meetings(first, second, pairs);
    return pairs;
}

}  // namespace

Pairs find_pairs(const CircleSet& first, const CircleSet& second) {
    return search(first, second, Keep::all);
}

Pairs find_pairs(const CircleSet& set) { return search(set, set, Keep::ascending); }

}  // namespace hs
