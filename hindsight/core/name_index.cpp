#include "hindsight/core/name_index.hpp"

#include <utility>

namespace hs {

void NameIndex::add(Name name, i32 position) {
    if (++used_ * 2 > slots_.size()) {
        const auto old = std::exchange(slots_, std::vector<Slot>(std::bit_ceil(used_ * 4)));
        for (const Slot& slot : old) {
            if (slot.position != absent) slots_[slot_of(slot.hash)] = slot;
        }
    }
    slots_[slot_of(name.hash())] = {name.hash(), position};
}

}  // namespace hs
