// The shortest way between two cells (A*). It moves in eight directions and never cuts the corner
// of a solid tile. Of equally short ways it picks the same one on every platform.
//
//     if (auto path = find_path(grid, grid.cell_at(hero.pos), door)) hero.route = *path;
//
// To send many things to one place, use a `FlowField`.
#pragma once

#include "hindsight/sim/tile_grid.hpp"

namespace hs {

// The length of a move, in tenths of a tile.
constexpr i32 straight_cost = 10;
constexpr i32 diagonal_cost = 14;

// Every cell on the way, both ends included. Nothing if there is no way, or an end is solid.
std::optional<std::vector<Cell>> find_path(const TileGrid& grid, Cell from, Cell to);

}  // namespace hs
