// An arena is a grid of cells, drawn as a PNG file or generated from a seed. Both kinds keep the
// same limits, so that every enemy can reach the player and the exit is never far.
#pragma once

#include <hindsight/hindsight.hpp>
#include <hindsight/sim/color_grid.hpp>

namespace morph {

using namespace hs;

constexpr float tile = 40;
constexpr i32 nodes_an_arena = 3;
constexpr i32 boss_clearance = 5;  // open cells on every side of a boss's start

enum class Ground : u8 { floor, wall, start, spawn, node, boss };
HS_ENUM(Ground, floor, wall, start, spawn, node, boss);

using ArenaMap = ColorGrid<Ground>;

struct Arena {
    ArenaMap map;
};
HS_FIELDS(Arena, map);

// A broken limit.
struct Flaw {
    Cell pixel;
    const char* message = "";
};

std::optional<Flaw> find_flaw(const ArenaMap& map);
void validate(const Arena& arena, Validation& v);

inline Cell middle_of(const ArenaMap& map) { return {map.size.x / 2, map.size.y / 2}; }

// Whether the square that reaches so many cells each way from `middle` has no wall.
bool is_clear(const ArenaMap& map, Cell middle, i32 reach);

// Whether the cell lies in some open block of three by three.
bool is_roomy(const ArenaMap& map, Cell cell);

// It has no flaw, whatever the seed.
ArenaMap generate_arena(u32 seed, bool for_boss);

// A map in the units of the world.
struct Layout {
    TileGrid grid;
    Vec2 start;
    Vec2 exit;
    std::vector<Vec2> spawns;
    std::vector<Vec2> nodes;
    std::optional<Vec2> boss_start;
};

Layout lay_out(const ArenaMap& map);

}  // namespace morph
