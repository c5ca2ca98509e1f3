// What `find_path` and `FlowField` share: the moves between cells, and the queue of cells to visit.
#pragma once

#include "hindsight/sim/path.hpp"

namespace hs::detail {

// Straight moves come first. The diagonal move `4 + i` passes between straight `i` and the next.
constexpr std::array<Cell, 8> grid_moves{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

// Calls `visit(move, cost)` for each move that ends in an open cell and cuts no corner.
[[gnu::always_inline]] inline void for_each_exit(auto is_open, auto visit) {
    std::array<bool, 4> open{};
#pragma GCC unroll 4
    for (u8 side = 0; side < 4; ++side) {
        open[side] = is_open(side);
        if (open[side]) visit(side, straight_cost);
    }
#pragma GCC unroll 4
    for (u8 side = 0; side < 4; ++side) {
        const u8 move = 4 + side;
        if (open[side] && open[(side + 1) % 4] && is_open(move)) visit(move, diagonal_cost);
    }
}

// Gives back the cheapest item, and of equals the newest. A search only ever adds costs a little
// above the last one taken, so a ring of stacks does the work of a heap in constant time.
template <class T>
class CostQueue {
public:
    explicit CostQueue(i32 lowest_cost) : cost_(lowest_cost) {}

    bool empty() const { return size_ == 0; }
    i32 cost() const { return cost_; }  // of the item last taken

    void add(T item, i32 cost) {
        stack_for(cost).push_back(item);
        ++size_;
    }

    T take() {
        while (stack_for(cost_).empty()) ++cost_;
        const T item = stack_for(cost_).back();
        stack_for(cost_).pop_back();
        --size_;
        return item;
    }

private:
    // A move away from the goal raises both the cost so far and the estimate of the rest.
    static constexpr u32 ring_size = 32;
    static_assert(ring_size > 2 * diagonal_cost);

    std::vector<T>& stack_for(i32 cost) { return stacks_[static_cast<u32>(cost) % ring_size]; }

    std::array<std::vector<T>, ring_size> stacks_;
    i32 cost_;
    i32 size_ = 0;
};

}  // namespace hs::detail
