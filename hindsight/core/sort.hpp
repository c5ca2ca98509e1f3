// A stable sort. It is a tenth of the code of `std::sort`, which every page would have to download.
#pragma once

#include <algorithm>
#include <vector>

namespace hs {

// `spare` is room to work in, which a caller may keep so as not to allocate again.
template <class T>
void merge_sort(std::vector<T>& items, std::vector<T>& spare, auto before) {
    spare.resize(items.size());
    const auto end_of_run = [&](auto from) {
        return std::is_sorted_until(from, items.end(), before);
    };
    while (end_of_run(items.begin()) != items.end()) {
        auto out = spare.begin();
        for (auto first = items.begin(); first != items.end();) {
            const auto middle = end_of_run(first);
            const auto last = end_of_run(middle);
            out = std::merge(first, middle, middle, last, out, before);
            first = last;
        }
        items.swap(spare);
    }
}

}  // namespace hs
