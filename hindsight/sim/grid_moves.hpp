// The moves between cells that `find_path` and `FlowField` allow.
#pragma once

#include "hindsight/sim/path.hpp"

namespace hs::detail {

// Straight moves come first. The diagonal move `4 + i` passes between straight `i` and the next.
constexpr std::array<Cell, 8> grid_moves{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

// Calls `visit(move, cost, clear)` for each move. `clear` says that it ends in an open cell and
// cuts no corner. Unrolled, each move is a constant in `visit`.
[[gnu::always_inline]] inline void for_each_move(auto is_open, auto visit) {
    const std::array<u32, 4> open{is_open(0), is_open(1), is_open(2), is_open(3)};
#pragma GCC unroll 4
    for (u8 side = 0; side < 4; ++side) {
        const u32 corner_open = is_open(4 + side);
        visit(side, straight_cost, open[side] != 0);
        visit(4 + side, diagonal_cost, (open[side] & open[(side + 1) % 4] & corner_open) != 0);
    }
}

}  // namespace hs::detail
