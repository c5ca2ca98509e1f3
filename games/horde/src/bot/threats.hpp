// What the bot fears. It sees only what a player sees: where things are, how they move, and the
// warnings on the floor.
#pragma once

#include "facts.hpp"

namespace horde {

constexpr float foresight = 24;  // ticks

// Something that would hurt, as it is moving now.
struct Threat {
    Vec2 pos;
    Vec2 vel;
    float reach = 0;
    float berth = 0;  // the further room that it is given
    float from = 2;   // the first tick on which it can hurt
    float weight = 1;
};

std::vector<Threat> threats_near(const State& s, const Library& library);

// About 100 for each thing that a hero who kept to this course would meet.
float danger_of(Vec2 pos, Vec2 vel, std::span<const Threat> threats);

}  // namespace horde
