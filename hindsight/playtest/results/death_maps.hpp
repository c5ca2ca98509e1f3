// Where players die, level by level.
#pragma once

#include "hindsight/playtest/results/summary.hpp"

namespace hs {

struct DeathMap {
    Name level;
    std::vector<Vec2> of_bots;
    std::vector<Vec2> of_people;
    const Job* witness = nullptr;  // a job that comes to this level
    double mean_tick = 0;

    // The level's picture as a PNG, and the part of the world that it shows.
    Bytes picture;
    Rect view;

    i32 deaths() const { return count(of_bots) + count(of_people); }
    Rect bounds() const;
};

// The deadliest levels, in the order of play. The monkey, which dies at the door, counts only if
// nobody else has died. The pictures are left for the shell, which can draw.
std::vector<DeathMap> death_maps(std::span<const Played> played);

}  // namespace hs
