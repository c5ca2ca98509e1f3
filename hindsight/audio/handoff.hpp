// A queue from one thread to one other, which never locks, waits or allocates.
//
//     queue.push(item);                               // on one thread
//     while (auto item = queue.pop()) use(*item);     // on the other
#pragma once

#include <array>
#include <atomic>
#include <optional>

#include "hindsight/core/types.hpp"

namespace hs {

template <class T, u32 capacity>
class Handoff {
    static_assert(std::has_single_bit(capacity), "Places must stay in step when counts wrap.");

public:
    // For the sending thread. False if the queue is full.
    bool push(const T& item) {
        if (pushed_ - popped_ == capacity) return false;
        items_[pushed_ % capacity] = item;
        ++pushed_;
        return true;
    }

    // For the sending thread. A ticket stands for the item that is pushed next.
    u32 next_ticket() const { return pushed_; }
    bool is_waiting(u32 ticket) const {
        const u32 popped = popped_;
        return ticket - popped < pushed_ - popped;
    }

    // For the receiving thread.
    std::optional<T> pop() {
        if (popped_ == pushed_) return {};
        const T item = items_[popped_ % capacity];
        ++popped_;
        return item;
    }

private:
    std::array<T, capacity> items_{};
    std::atomic<u32> pushed_ = 0;
    std::atomic<u32> popped_ = 0;
};

}  // namespace hs
