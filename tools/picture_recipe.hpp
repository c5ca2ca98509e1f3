// What `[pictures.NAME]` may say: a grid of text art, a generator, or options for the file of that
// name.
#pragma once

#include "tools/generators/recipes.hpp"
#include "tools/palette.hpp"
#include "tools/placed.hpp"

namespace hs {

// How long frames show. Content gives one number for all of them, or a list.
struct FrameTicks {
    i32 all = 6;
    std::optional<std::vector<i32>> each;
};

Type describe(Tag<FrameTicks>);

struct PictureRecipe {
    std::optional<Placed<std::string>> grid;
    std::optional<Placed<Name>> palette;
    bool dither = false;
    std::optional<Placed<Cell>> size;
    std::optional<Placed<Cell>> frame_size;
    std::optional<Vec2> origin;
    Placed<FrameTicks> ticks;
    bool loop = true;
    std::optional<ShipRecipe> ship;
    std::optional<RockRecipe> rock;
    std::optional<PlanetRecipe> planet;
    std::optional<NebulaRecipe> nebula;
    std::optional<BlastRecipe> blast;

    // How many of the grid and the generators it has. With none, its pixels come from a file.
    i32 own_sources() const;
};
HS_FIELDS(PictureRecipe, grid, palette, dither, size, frame_size, origin, ticks, loop, ship, rock,
          planet, nebula, blast);

void validate(const PictureRecipe& recipe, Validation& v);

// The one that it names; or else "default" for a grid, and none for a file.
std::optional<Placed<Name>> palette_of(const PictureRecipe& recipe);

}  // namespace hs
