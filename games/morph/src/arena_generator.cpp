// Arenas from a seed: overlapping rooms and some cover, mirrored both ways. A draft that breaks a
// limit is thrown away.
#include "arena.hpp"

namespace morph {
namespace {

constexpr i32 spawn_count = 6;
constexpr i32 start_below_exit = 2;
constexpr i32 boss_above_exit = 4;

// A block of cells with its corners cut, placed from the middle of the map.
struct Block {
    Cell at;
    Cell reach;
    i32 bevel = 0;
};

Cell roll_cell(Rng& rng, Cell low, Cell high) {
    const i32 x = rng.range(low.x, high.x);
    return {x, rng.range(low.y, high.y)};
}

// Paints it in all four quarters, and never on the rim.
void paint(ArenaMap& map, const Block& block, Ground ground) {
    const Cell middle = middle_of(map);
    for (i32 y = 1; y < map.size.y - 1; ++y) {
        for (i32 x = 1; x < map.size.x - 1; ++x) {
            const i32 inside_x = block.reach.x - abs(abs(x - middle.x) - block.at.x);
            const i32 inside_y = block.reach.y - abs(abs(y - middle.y) - block.at.y);
            if (min(inside_x, inside_y) >= 0 && inside_x + inside_y >= block.bevel)
                map.set({x, y}, ground);
        }
    }
}

ArenaMap draft_rooms(Rng& rng) {
    const Cell half = roll_cell(rng, {16, 11}, {21, 15});
    ArenaMap map = ArenaMap::filled(half + half + Cell{1, 1}, Ground::wall);
    paint(map, {{}, roll_cell(rng, {8, 6}, half - Cell{4, 3}), 4}, Ground::floor);
    for (i32 rooms = rng.range(2, 4); rooms > 0; --rooms) {
        const Cell reach = roll_cell(rng, {3, 3}, {7, 5});
        const Cell at = roll_cell(rng, {}, half - reach);
        paint(map, {at, reach, rng.range(1, 3)}, Ground::floor);
    }
    for (i32 cover = rng.range(2, 4); cover > 0; --cover) {
        const Cell at = roll_cell(rng, {}, half - Cell{4, 4});
        const Cell reach = roll_cell(rng, {}, {2, 1});
        if (at.x - reach.x > 3 || at.y - reach.y > 3) paint(map, {at, reach}, Ground::wall);
    }
    for (const Cell cell : map.all(Ground::floor)) {
        if (!is_roomy(map, cell)) map.set(cell, Ground::wall);
    }
    return map;
}

ArenaMap draft_boss_room(Rng& rng) {
    const Cell half = roll_cell(rng, {15, 12}, {18, 14});
    ArenaMap map = ArenaMap::filled(half + half + Cell{1, 1}, Ground::wall);
    paint(map, {{}, half - Cell{1, 1}, rng.range(2, 8)}, Ground::floor);
    paint(map, {roll_cell(rng, {7, 0}, half - Cell{7, 6})}, Ground::wall);
    map.set(middle_of(map) - Cell{0, boss_above_exit}, Ground::boss);
    return map;
}

// Each mark goes to the furthest from all the others of a few open cells.
void scatter(ArenaMap& map, Rng& rng, std::vector<Cell>& marked, Ground ground) {
    constexpr i32 tries = 12;
    const std::vector<Cell> floor = map.all(Ground::floor);
    Cell best = floor.front();
    float widest = 0;
    for (i32 i = 0; i < tries; ++i) {
        const Cell cell = rng.pick(floor);
        float gap = is_clear(map, cell, 1) ? FLT_MAX : 0;
        for (const Cell other : marked) gap = min(gap, distance(cell.vec(), other.vec()));
        if (gap > widest) best = cell;
        widest = max(widest, gap);
    }
    map.set(best, ground);
    marked.push_back(best);
}

ArenaMap draft(Rng& rng, bool for_boss) {
    ArenaMap map = for_boss ? draft_boss_room(rng) : draft_rooms(rng);
    std::vector<Cell> marked{middle_of(map) + Cell{0, for_boss ? 8 : start_below_exit}};
    map.set(marked.front(), Ground::start);
    for (i32 i = 0; i < spawn_count; ++i) scatter(map, rng, marked, Ground::spawn);
    marked.resize(1);
    for (i32 i = 0; i < nodes_an_arena && !for_boss; ++i) scatter(map, rng, marked, Ground::node);
    return map;
}

}  // namespace

ArenaMap generate_arena(u32 seed, bool for_boss) {
    Rng rng(seed);
    ArenaMap map = draft(rng, for_boss);
    while (find_flaw(map)) map = draft(rng, for_boss);
    return map;
}

}  // namespace morph
