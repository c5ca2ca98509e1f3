// Finds the position that a name was given, in constant time.
#pragma once

#include "hindsight/core/name.hpp"

namespace hs {

class NameIndex {
public:
    static constexpr i32 absent = -1;

    void add(Name name, i32 position);

    i32 find(Name name) const {
        return slots_.empty() ? absent : slots_[slot_of(name.hash())].position;
    }

private:
    struct Slot {
        u64 hash = 0;
        i32 position = absent;
    };

    // The slot that holds `hash`, or the free one where it belongs.
    std::size_t slot_of(u64 hash) const {
        const std::size_t mask = slots_.size() - 1;
        auto at = static_cast<std::size_t>(hash ^ (hash >> 32)) & mask;
        while (slots_[at].position != absent && slots_[at].hash != hash) at = (at + 1) & mask;
        return at;
    }

    std::vector<Slot> slots_;
    std::size_t used_ = 0;
};

}  // namespace hs
