// A stable sort. It is a fraction of the code of `std::sort`, which every page would have to
// download.
#pragma once

#include <algorithm>
#include <vector>

namespace hs {

// `spare` is room to work in, which a caller may keep so as not to allocate again.
template <class T>
void merge_sort(std::vector<T>& items, std::vector<T>& spare, auto before) {
    if (std::is_sorted(items.begin(), items.end(), before)) return;

    // Runs this short are sorted faster by insertion.
    constexpr std::size_t first_run = 16;
    const std::size_t size = items.size();
    for (std::size_t next = 1; next < size; ++next) {
        const T item = items[next];
        std::size_t at = next;
        for (; at % first_run > 0 && before(item, items[at - 1]); --at) items[at] = items[at - 1];
        items[at] = item;
    }

    spare.resize(size);
    for (std::size_t run = first_run; run < size; run *= 2) {
        const auto at = [&](std::size_t index) { return items.data() + std::min(index, size); };
        for (std::size_t i = 0; i < size; i += 2 * run)
            std::merge(at(i), at(i + run), at(i + run), at(i + 2 * run), &spare[i], before);
        items.swap(spare);
    }
}

}  // namespace hs
