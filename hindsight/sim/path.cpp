#include "hindsight/sim/path.hpp"

#include <algorithm>

#include "hindsight/sim/grid_search.hpp"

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
    detail::CostQueue<Cell> queue(estimate(from, to));
    queue.add(from, estimate(from, to));

    while (!queue.empty()) {
        const Cell cell = queue.take();
        if (cell == to) return retrace(grid, trail, to);
        const i32 so_far = trail.cost(grid.index(cell));
        const bool bettered_since = so_far + estimate(cell, to) < queue.cost();
        if (bettered_since) continue;

        const auto is_open = [&](u8 move) { return !grid.solid(cell + grid_moves[move]); };
        detail::for_each_exit(is_open, [&](u8 move, i32 cost) {
            const Cell next = cell + grid_moves[move];
            if (!trail.improve(grid.index(next), so_far + cost, move)) return;
            queue.add(next, so_far + cost + estimate(next, to));
        });
    }
    return {};
}

}  // namespace hs
