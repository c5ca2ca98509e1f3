// The limits that every arena keeps.
#include "arena.hpp"

namespace morph {
namespace {

constexpr i32 least_side = 15;
constexpr i32 longest_side = 63;
constexpr i32 exit_clearance = 2;
constexpr i32 longest_walk = 420;         // to the exit, in tenths of a cell: six seconds
constexpr float least_spawn_gap = 6;      // cells from the start
constexpr float widest_boss_room = 1.6F;  // times its height

std::optional<Flaw> flaw_of_form(const ArenaMap& map) {
    const Cell corner = map.size - Cell{1, 1};
    if (min(map.size.x, map.size.y) < least_side || max(map.size.x, map.size.y) > longest_side)
        return Flaw{corner, "is the last, but each side must be from 15 to 63 pixels"};
    if (map.size.x % 2 == 0 || map.size.y % 2 == 0)
        return Flaw{corner, "is the last, but the sides must be odd, so that there is a middle"};
    if (!is_clear(map, middle_of(map), exit_clearance))
        return Flaw{middle_of(map), "is the exit, and needs 5 by 5 open pixels"};
    return {};
}

std::optional<Flaw> flaw_of_marks(const ArenaMap& map) {
    const std::vector<Cell> starts = map.all(Ground::start);
    const std::vector<Cell> nodes = map.all(Ground::node);
    if (starts.empty()) return Flaw{middle_of(map), "cannot be reached: no pixel is the start"};
    if (count(starts) > 1) return Flaw{starts[1], "is a second start"};
    if (map.all(Ground::spawn).empty()) return Flaw{starts[0], "is the start, but none is a spawn"};
    if (!nodes.empty() && count(nodes) != nodes_an_arena)
        return Flaw{nodes.back(), "is a node, of which there must be three or none"};
    for (const Cell spawn : map.all(Ground::spawn)) {
        if (distance(spawn.vec(), starts[0].vec()) < least_spawn_gap)
            return Flaw{spawn, "is a spawn within 6 pixels of the start"};
    }
    return {};
}

std::optional<Flaw> flaw_of_boss_room(const ArenaMap& map) {
    const std::vector<Cell> bosses = map.all(Ground::boss);
    if (bosses.empty()) return {};
    if (count(bosses) > 1) return Flaw{bosses[1], "is a second boss"};
    if (!is_clear(map, bosses[0], boss_clearance))
        return Flaw{bosses[0], "is the boss, and needs 11 by 11 open pixels"};
    if (to_float(map.size.x) > widest_boss_room * to_float(map.size.y))
        return Flaw{bosses[0], "is a boss in a room over 1.6 times as wide as it is high"};
    return {};
}

// Two walls that touch only at a corner are drawn with a gap, which nothing could pass.
bool is_pinched(const TileGrid& grid, Cell open) {
    const auto is_cut_off = [&](i32 side) {
        return grid.solid(open + Cell{side, 0}) && grid.solid(open + Cell{0, 1}) &&
               !grid.solid(open + Cell{side, 1});
    };
    return is_cut_off(-1) || is_cut_off(1);
}

std::optional<Flaw> flaw_of_floor(const ArenaMap& map) {
    const TileGrid grid = map.tiles({Ground::wall}, tile);
    const FlowField ways(grid, middle_of(map));
    for (i32 y = 0; y < map.size.y; ++y) {
        for (i32 x = 0; x < map.size.x; ++x) {
            const Cell cell{x, y};
            if (map[cell] == Ground::wall) continue;
            const std::optional<i32> walk = ways.distance(cell);
            if (!walk) return Flaw{cell, "is walled off from the exit in the middle"};
            if (*walk > longest_walk) return Flaw{cell, "is over 42 pixels' walk from the exit"};
            if (!is_roomy(map, cell)) return Flaw{cell, "is in a passage under 3 pixels wide"};
            if (is_pinched(grid, cell))
                return Flaw{cell, "is between walls that touch only at a corner"};
        }
    }
    return {};
}

std::vector<Vec2> places_of(const ArenaMap& map, const TileGrid& grid, Ground ground) {
    std::vector<Vec2> places;
    for (const Cell cell : map.all(ground)) places.push_back(grid.center(cell));
    return places;
}

}  // namespace

bool is_clear(const ArenaMap& map, Cell middle, i32 reach) {
    for (i32 y = middle.y - reach; y <= middle.y + reach; ++y) {
        for (i32 x = middle.x - reach; x <= middle.x + reach; ++x) {
            if (!map.contains({x, y}) || map[{x, y}] == Ground::wall) return false;
        }
    }
    return true;
}

bool is_roomy(const ArenaMap& map, Cell cell) {
    for (const i32 y : {0, -1, 1}) {
        for (const i32 x : {0, -1, 1}) {
            if (is_clear(map, cell + Cell{x, y}, 1)) return true;
        }
    }
    return false;
}

std::optional<Flaw> find_flaw(const ArenaMap& map) {
    for (const auto test : {flaw_of_form, flaw_of_marks, flaw_of_boss_room, flaw_of_floor}) {
        if (const std::optional<Flaw> flaw = test(map)) return flaw;
    }
    return {};
}

void validate(const Arena& arena, Validation& v) {
    if (const std::optional<Flaw> flaw = find_flaw(arena.map))
        require_at(v, false, "map", flaw->pixel, flaw->message);
}

Layout lay_out(const ArenaMap& map) {
    Layout layout{.grid = map.tiles({Ground::wall}, tile)};
    layout.start = places_of(map, layout.grid, Ground::start).front();
    layout.exit = layout.grid.center(middle_of(map));
    layout.spawns = places_of(map, layout.grid, Ground::spawn);
    layout.nodes = places_of(map, layout.grid, Ground::node);
    for (const Vec2 place : places_of(map, layout.grid, Ground::boss)) layout.boss_start = place;
    return layout;
}

}  // namespace morph
