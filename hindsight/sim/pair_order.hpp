// Sorts the results of `find_pairs` in about linear time. A `Pair` has an index `first`, from 0 to
// below `firsts`, and an order that begins with it and has no ties.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>

#include "hindsight/core/types.hpp"

namespace hs::detail {

// A radix sort, which keeps the order of equals.
template <class Pair>
void sort_by_first(std::vector<Pair>& pairs, i32 firsts) {
    constexpr i32 digit_bits = 9;
    std::vector<Pair> sorted(pairs.size());
    for (i32 shift = 0; i64{1} << shift < firsts; shift += digit_bits) {
        const auto digit = [=](const Pair& pair) {
            return (pair.first >> shift) & ((1 << digit_bits) - 1);
        };
        std::array<i32, 1 << digit_bits> places{};
        for (const Pair& pair : pairs) ++places[digit(pair)];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0);
        for (const Pair& pair : pairs) sorted[places[digit(pair)]++] = pair;
        pairs.swap(sorted);
    }
}

// Takes pairs that are in order of `first`, and sorts those runs of one `first` that need it.
template <class Pair>
void sort_runs(std::vector<Pair>& pairs) {
    const auto end = pairs.end();
    for (auto stray = std::is_sorted_until(pairs.begin(), end); stray != end;) {
        const auto in_another_run = [first = stray->first](const Pair& p) {
            return p.first != first;
        };
        const auto run_begin =
            std::find_if(std::reverse_iterator(stray), pairs.rend(), in_another_run).base();
        const auto run_end = std::find_if(stray, end, in_another_run);
        std::sort(run_begin, run_end);
        stray = std::is_sorted_until(run_end, end);
    }
}

template <class Pair>
void put_in_order(std::vector<Pair>& pairs, i32 firsts) {
    constexpr i32 few = 64;
    if (count(pairs) <= few) return std::sort(pairs.begin(), pairs.end());
    if (!std::ranges::is_sorted(pairs, {}, &Pair::first)) sort_by_first(pairs, firsts);
    sort_runs(pairs);
}

}  // namespace hs::detail
