// A level that is drawn as a PNG file, in which each pixel's colour stands for one of the game's
// own kinds of cell. `[grid_folders]` in docs/assets.md says how files become entries.
//
//     enum class Ground : u8 { floor, wall, spawn };
//     HS_ENUM(Ground, floor, wall, spawn);
//     struct Arena { ColorGrid<Ground> map; };
//
// It is plain data, so a level that is made in play can be one too, and live in state.
#pragma once

#include "hindsight/core/value.hpp"
#include "hindsight/sim/tile_grid.hpp"

namespace hs {

template <class Kind>
struct ColorGrid {
    Cell size;
    std::vector<Kind> cells;  // row by row

    static ColorGrid filled(Cell size, Kind kind) {
        return {size, std::vector<Kind>(static_cast<std::size_t>(size.x) * size.y, kind)};
    }

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < size.x && cell.y >= 0 && cell.y < size.y;
    }
    Kind operator[](Cell cell) const { return cells[index(cell)]; }
    void set(Cell cell, Kind kind) { cells[index(cell)] = kind; }

    // Row by row.
    std::vector<Cell> all(Kind kind) const {
        std::vector<Cell> found;
        for (i32 i = 0; i < count(cells); ++i) {
            if (cells[i] == kind) found.push_back({i % size.x, i / size.x});
        }
        return found;
    }

    TileGrid tiles(std::initializer_list<Kind> solid, float tile_size, Vec2 origin = {}) const {
        TileGrid grid = TileGrid::open(size, tile_size, origin);
        for (const Kind kind : solid) {
            for (const Cell cell : all(kind)) grid.set_solid(cell, true);
        }
        return grid;
    }

private:
    i32 index(Cell cell) const {
        HS_ASSERT(contains(cell), "the cell is outside the grid");
        return cell.y * size.x + cell.x;
    }
};

// For a game's `validate`: a rule that one pixel of the grid in `field` breaks.
void require_at(Validation& v, bool holds, std::string_view field, Cell pixel,
                std::string_view message);

// A grid as the baker hands it over. The cells are text so that the content's stamp covers them.
struct BakedGrid {
    static constexpr i32 first_letter = '!';
    static constexpr i32 most_kinds = '~' - first_letter + 1;

    Cell size;
    Value legend;       // a list of the names of kinds
    std::string cells;  // a letter for each, which counts along the legend from `first_letter`
};
HS_FIELDS(BakedGrid, size, legend, cells);

namespace detail {

void read_color_grid(const Value& value, Object grid, Reader& reader);

}  // namespace detail

template <class Kind>
void validate(const ColorGrid<Kind>& grid, Validation& v) {
    v.require(
        min(grid.size.x, grid.size.y) >= 0 && i64{grid.size.x} * grid.size.y == count(grid.cells),
        "cells", "must be as many as 'size' says");
}

template <class Kind>
Type describe(Tag<ColorGrid<Kind>> /*unused*/) {
    static_assert(std::is_enum_v<Kind>, "The kinds of a ColorGrid are an enum with HS_ENUM.");
    RecordOf<ColorGrid<Kind>> grid("ColorGrid");
    grid.add("size", grid.sample.size).add("cells", grid.sample.cells);
    grid.type.read = [](const Value& value, void* at, Reader& reader) {
        detail::read_color_grid(value, object_of(*static_cast<ColorGrid<Kind>*>(at)), reader);
    };
    return std::move(grid.type);
}

}  // namespace hs
