// The canvas's tile maps.
#include "hindsight/render/canvas.hpp"
#include "hindsight/sim/tile_map.hpp"

namespace hs {
namespace {

// The same variation for a cell on every tick and every platform.
Ref<Picture> variation(const Tile& tile, Cell cell) {
    return tile.pictures[scramble(std::bit_cast<u64>(cell)) % tile.pictures.size()];
}

}  // namespace

// Every tile is placed from the map's corner, so neighbours share their edges to the bit and no
// seam can open at any offset or zoom.
void Canvas::tiles(const TileMap& map, Vec2 corner, const SpriteStyle& style) {
    const TileGrid& grid = map.grid();
    const Rect seen = visible_area().grown(grid.tile_size);
    const Cell first = grid.cell_at(clamp(seen.min - corner, grid.bounds()));
    const Cell last = grid.cell_at(clamp(seen.max - corner, grid.bounds()));

    Quad quad = quad_at(corner, style);
    for (Cell cell = first; cell.y <= last.y; ++cell.y) {
        for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
            const Tile& tile = map.at(cell);
            if (tile.pictures.empty()) continue;
            const Ref<Picture> name = variation(tile, cell);
            const Picture* picture = easel_.assets->pictures.find(name);
            if (!picture) {
                placeholder(name, corner + grid.center(cell), {.depth = style.depth});
                continue;
            }
            Patch patch = picture->frame_at(style.age.value_or(clock())).patch;
            patch.offset += picture->origin + grid.center(cell) - picture->size.vec() / 2;
            quad.face = face_of(patch, {1, 1});
            easel_.list.add(quad, {patch.page}, style.depth);
        }
    }
}

}  // namespace hs
