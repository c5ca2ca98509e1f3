// A system as it is before the player changes it: made on entry from content alone, and never
// saved. Its rocks and ships sleep in a grid, and only the cells round the player are woken.
#pragma once

#include <span>

#include "content.hpp"

namespace nexus {

// A site with its picture, size and faction filled in. A gate is named after where it leads.
struct Place : Site {
    Name name;
    std::optional<Ref<Link>> link;
};

struct Sleeper {
    u32 key = 0;  // the same in every run and release, so that saves can list the dead
    Vec2 pos;
    float radius = 0;  // of a rock
    Ref<Ship> ship;    // empty for a rock
    bool hostile = false;
};

class Chart {
public:
    static constexpr float cell_size = 600;

    Chart(const Content& content, Ref<System> name);

    const Place* find(Name name) const;
    static Cell cell_at(Vec2 pos);
    std::span<const Sleeper> sleepers_in(Cell cell) const;
    i32 population() const { return count(sleepers_); }

    std::vector<Place> places;  // the sun is at the origin, and is not one
    std::vector<Crowd> crowds;  // for the system map's belts
    float radius = 0;           // holds every place; the ship is turned back some way beyond it

private:
    void sort_into_cells(const std::vector<Sleeper>& all);

    Cell corner_;
    Cell size_;
    std::vector<i32> starts_;  // of each cell's sleepers
    std::vector<Sleeper> sleepers_;
};

// One of a group's keys, never zero.
inline u32 key_of(u64 group, i32 index) { return static_cast<u32>(scramble(group + index)) | 1U; }

}  // namespace nexus
