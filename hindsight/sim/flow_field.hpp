// The way to the nearest goal from every cell of a grid, so that a crowd shares one search. It
// moves as `find_path` does, and keeps no reference to the grid.
//
//     const Cell goal = grid.cell_at(s.hero.pos);
//     const FlowField& field = s.routes.get(goal, [&] { return FlowField(grid, goal); });
//     for (Row<Bat> bat : s.bats) {
//         bat.pos = slide(grid, {bat.pos, 6}, field.toward(bat.pos) * bat.speed).pos;
//     }
#pragma once

#include "hindsight/sim/path.hpp"

namespace hs {

class FlowField {
public:
    // A goal that is solid is left out.
    FlowField(const TileGrid& grid, Cell goal) : FlowField(grid, std::span(&goal, 1)) {}
    FlowField(const TileGrid& grid, std::span<const Cell> goals);

    // A unit direction that brings a sliding body, of a radius up to half a tile, to the centre of
    // a goal. Zero at that centre, and where there is no way.
    Vec2 toward(Vec2 pos) const;

    // In tenths of a tile. Nothing where there is no way.
    std::optional<i32> distance(Cell cell) const;

private:
    // The arrays have a solid border, which saves the search from testing for edges.
    i32 index(Cell cell) const { return (cell.y + 1) * (shape_.size.x + 2) + cell.x + 1; }
    void mark_open_cells(const TileGrid& grid);
    std::vector<i32> mark_goals(std::span<const Cell> goals);
    void spread(std::vector<i32> frontier);

    TileGrid shape_;  // without its flags
    std::vector<i32> costs_;
    std::vector<u8> moves_;  // the move by which the search came to each cell
};

}  // namespace hs
