// Levels for the tests of tiles and paths.
#pragma once

#include <string_view>

#include "hindsight/sim/tile_grid.hpp"

namespace hs::test {

constexpr float tile = 16;

// '#' is solid.
inline TileGrid grid_of(const std::vector<std::string_view>& rows) {
    TileGrid grid = TileGrid::open({count(rows.front()), count(rows)}, tile);
    for (i32 y = 0; y < grid.size.y; ++y) {
        for (i32 x = 0; x < grid.size.x; ++x) grid.set_solid({x, y}, rows[y][x] == '#');
    }
    return grid;
}

inline Cell random_cell(Rng& rng, const TileGrid& grid) {
    return {rng.below(grid.size.x), rng.below(grid.size.y)};
}

// Scattered walls, away from the origin. Cell (0, 0) is open.
inline TileGrid random_grid(Rng& rng) {
    const Cell size{rng.range(1, 12), rng.range(1, 12)};
    TileGrid grid = TileGrid::open(size, tile, rng.within(500));
    const float density = rng.between(0, 0.45F);
    for (u8& flag : grid.flags) flag = rng.chance(density) ? 1 : 0;
    grid.set_solid({0, 0}, false);
    return grid;
}

inline Cell random_open_cell(Rng& rng, const TileGrid& grid) {
    while (true) {
        if (const Cell cell = random_cell(rng, grid); !grid.solid(cell)) return cell;
    }
}

// With the ring just outside the grid.
inline std::vector<Rect> solid_tiles(const TileGrid& grid) {
    std::vector<Rect> tiles;
    for (i32 y = -1; y <= grid.size.y; ++y) {
        for (i32 x = -1; x <= grid.size.x; ++x) {
            if (grid.solid({x, y})) tiles.push_back(grid.bounds({x, y}));
        }
    }
    return tiles;
}

}  // namespace hs::test
