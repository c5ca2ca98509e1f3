// What the bots do when they are not flying: shop, refit, talk and choose the next mission.
#pragma once

#include "nexus.hpp"

namespace nexus {

std::optional<Command> next_command(const State& s, Nexus::BotTurn& turn);

// A station to call at, an expedition to make or a find to scoop up, before the objective.
struct Detour {
    Vec2 at;
    const Place* to_use = nullptr;
};
std::optional<Detour> detour_of(const State& s, const Content& content);

}  // namespace nexus
