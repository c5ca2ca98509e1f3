#include "hindsight/sim/flow_field.hpp"

#include "hindsight/sim/grid_search.hpp"

namespace hs {
namespace {

using detail::grid_moves;

constexpr i32 wall = -1;
constexpr i32 unreached = INT32_MAX;

}  // namespace

FlowField::FlowField(const TileGrid& grid, std::span<const Cell> goals)
    : shape_{grid.size, grid.tile_size, grid.origin},
      costs_(index(grid.size) + 1, wall),
      moves_(costs_.size()) {
    mark_open_cells(grid);
    spread_from(goals);
}

void FlowField::mark_open_cells(const TileGrid& grid) {
    const Cell size = grid.size;
    for (i32 y = 0; y < size.y; ++y) {
        const u8* flags = grid.flags.data() + grid.index({0, y});
        i32* costs = &costs_[index({0, y})];
        for (i32 x = 0; x < size.x; ++x) costs[x] = flags[x] != 0 ? wall : unreached;
    }
}

void FlowField::spread_from(std::span<const Cell> goals) {
    detail::CostQueue<i32> queue(0);
    for (const Cell goal : goals) {
        if (!shape_.contains(goal) || costs_[index(goal)] != unreached) continue;
        costs_[index(goal)] = 0;
        queue.add(index(goal), 0);
    }

    std::array<i32, grid_moves.size()> offsets{};
    for (i32 i = 0; i < count(offsets); ++i) offsets[i] = index(grid_moves[i]) - index({});
    const std::span costs(costs_);
    while (!queue.empty()) {
        const i32 here = queue.take();
        const i32 so_far = queue.cost();
        const bool bettered_since = costs[here] < so_far;
        if (bettered_since) continue;

        const auto is_open = [&](u8 move) { return costs[here + offsets[move]] != wall; };
        detail::for_each_exit(is_open, [&](u8 move, i32 cost) {
            const i32 next = here + offsets[move];
            if (so_far + cost >= costs[next]) return;
            costs[next] = so_far + cost;
            moves_[next] = move;
            queue.add(next, so_far + cost);
        });
    }
}

Vec2 FlowField::toward(Vec2 pos) const {
    const Cell cell = shape_.cell_at(pos);
    const std::optional<i32> left = distance(cell);
    if (!left) return {};
    // Aiming at a centre, and not merely along the move, lines a body up with a narrow door.
    const Cell next = *left == 0 ? cell : cell - grid_moves[moves_[index(cell)]];
    return direction(pos, shape_.center(next));
}

std::optional<i32> FlowField::distance(Cell cell) const {
    if (!shape_.contains(cell)) return {};
    const i32 cost = costs_[index(cell)];
    if (cost == wall || cost == unreached) return {};
    return cost;
}

}  // namespace hs
