#include "hindsight/sim/pairs.hpp"

#include <algorithm>

namespace hs {
namespace {

Vec2 step_of(const CircleSet& set, i32 index) {
    return set.step.empty() ? Vec2{} : set.step[index];
}

// Seen from the second circle, so that rounding does not grow with the distance from the origin.
std::optional<float> meeting_time(const CircleSet& first, const CircleSet& second, IndexPair pair) {
    const Circle a = first[pair.first];
    const Circle b = second[pair.second];
    if (first.step.empty() && second.step.empty()) {
        return overlaps(a, b) ? std::optional(0.0F) : std::nullopt;
    }
    const Vec2 step = step_of(first, pair.first) - step_of(second, pair.second);
    const auto hit = sweep({a.center - b.center - step, a.radius}, step, Circle{{}, b.radius});
    return hit ? std::optional(hit->time) : std::nullopt;
}

}  // namespace

std::vector<IndexPair> find_pairs(const CircleSet& first, const CircleSet& second) {
    std::vector<IndexPair> pairs;
    std::vector<std::pair<float, i32>> met;
    for (i32 a = 0; a < first.size(); ++a) {
        met.clear();
        for (i32 b = 0; b < second.size(); ++b) {
            if (const auto time = meeting_time(first, second, {a, b})) met.emplace_back(*time, b);
        }
        std::ranges::sort(met);
        for (const auto& [time, b] : met) pairs.push_back({a, b});
    }
    return pairs;
}

std::vector<IndexPair> find_pairs(const CircleSet& set) {
    std::vector<IndexPair> pairs = find_pairs(set, set);
    std::erase_if(pairs, [](IndexPair pair) { return pair.first >= pair.second; });
    return pairs;
}

}  // namespace hs
