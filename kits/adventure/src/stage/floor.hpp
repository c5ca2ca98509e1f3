// Where feet may be, and what lies under the pointer.
#pragma once

#include "hindsight/sim/tile_grid.hpp"
#include "kits/adventure/src/content.hpp"

namespace adventure {

// A bit for each of the setting's blocks that is there.
u64 blocks_of(const Setting& setting, const Position& at);
TileGrid floor_of(const Setting& setting, u64 blocks);

// The point itself if feet may be there, or if they may be nowhere.
Vec2 nearest_footing(const TileGrid& floor, Vec2 point);

// The corners of the way, last first. Empty if there is none.
std::vector<Vec2> route_between(const TileGrid& floor, Vec2 from, Vec2 to);

// As far as the floor allows, and along its edge where it does not.
Vec2 step_along(const TileGrid& floor, Vec2 from, Vec2 step);

// A room of the story as it is staged.
struct Scenery {
    Scenery(const Content& content, const Position& position);

    // Null if the thing is not staged here, or is in the player's hands.
    const Spot* spot_of(i32 entity) const;
    const Doorway* doorway_toward(i32 direction) const;
    Rect area_of(const Spot& spot) const;

    // Each is `none` if there is nothing there.
    i32 thing_at(Vec2 point) const;
    i32 way_at(Vec2 point) const;

    const Model& model;
    const Fittings& fittings;
    const Position& at;
    const Setting& setting;
    const Fittings::Ties& ties;
};

Words faults_of_stage(const Content& content);

}  // namespace adventure
