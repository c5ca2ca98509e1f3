#include "hindsight/sim/path.hpp"

#include <algorithm>

#include "hindsight/sim/grid_moves.hpp"

namespace hs {
namespace {

using detail::grid_moves;

// The cost with no walls in the way.
i32 estimate(Cell from, Cell to) {
    const i32 across = max(to.x - from.x, from.x - to.x);
    const i32 down = max(to.y - from.y, from.y - to.y);
    const i32 diagonals = min(across, down);
    return diagonals * diagonal_cost + (max(across, down) - diagonals) * straight_cost;
}

// Gives back the cheapest cell, and of equals the newest. A search only ever adds costs a little
// above the last one taken, so a ring of stacks does the work of a heap in constant time.
class CostQueue {
public:
    explicit CostQueue(i32 lowest_cost) : cost_(lowest_cost) {}

    bool empty() const { return size_ == 0; }
    i32 cost() const { return cost_; }  // of the cell last taken

    void add(Cell cell, i32 cost) {
        stack_for(cost).push_back(cell);
        ++size_;
    }

    Cell take() {
        while (stack_for(cost_).empty()) ++cost_;
        const Cell cell = stack_for(cost_).back();
        stack_for(cost_).pop_back();
        --size_;
        return cell;
    }

private:
    // A move away from the goal raises both the cost so far and the estimate of the rest.
    static constexpr u32 ring_size = 32;
    static_assert(ring_size > 2 * diagonal_cost);

    std::vector<Cell>& stack_for(i32 cost) { return stacks_[static_cast<u32>(cost) % ring_size]; }

    std::array<std::vector<Cell>, ring_size> stacks_;
    i32 cost_;
    i32 size_ = 0;
};

// The best way found to each cell. It is kept between searches and wiped only where it was
// written, so a short path on a large grid costs little.
class Trail {
public:
    void reset(i32 cells) {
        for (const i32 index : written_) costs_[index] = unreached;
        written_.clear();
        if (count(costs_) >= cells) return;
        costs_.resize(cells, unreached);
        moves_.resize(cells);
    }

    i32 cost(i32 index) const { return costs_[index]; }
    Cell last_move(i32 index) const { return grid_moves[moves_[index]]; }

    // Says whether this way is better than any before.
    bool improve(i32 index, i32 cost, u8 move) {
        if (cost >= costs_[index]) return false;
        if (costs_[index] == unreached) written_.push_back(index);
        costs_[index] = cost;
        moves_[index] = move;
        return true;
    }

private:
    static constexpr i32 unreached = INT32_MAX;

    std::vector<i32> costs_;
    std::vector<u8> moves_;
    std::vector<i32> written_;
};

std::vector<Cell> retrace(const TileGrid& grid, const Trail& trail, Cell end) {
    std::vector<Cell> path{end};
    while (trail.cost(grid.index(path.back())) > 0) {
        path.push_back(path.back() - trail.last_move(grid.index(path.back())));
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace

std::optional<std::vector<Cell>> find_path(const TileGrid& grid, Cell from, Cell to) {
    if (grid.solid(from) || grid.solid(to)) return {};
    thread_local Trail kept_trail;
    Trail& trail = kept_trail;
    trail.reset(count(grid.flags));
    trail.improve(grid.index(from), 0, 0);
    CostQueue queue(estimate(from, to));
    queue.add(from, estimate(from, to));

    while (!queue.empty()) {
        const Cell cell = queue.take();
        if (cell == to) return retrace(grid, trail, to);
        const i32 so_far = trail.cost(grid.index(cell));
        const bool bettered_since = so_far + estimate(cell, to) < queue.cost();
        if (bettered_since) continue;

        const auto is_open = [&](u8 move) { return !grid.solid(cell + grid_moves[move]); };
        detail::for_each_move(is_open, [&](u8 move, i32 cost, bool clear) {
            const Cell next = cell + grid_moves[move];
            if (!clear || !trail.improve(grid.index(next), so_far + cost, move)) return;
            queue.add(next, so_far + cost + estimate(next, to));
        });
    }
    return {};
}

}  // namespace hs
