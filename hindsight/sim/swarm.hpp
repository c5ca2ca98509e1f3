// Steps that take whole columns of a table, in one pass each, with the widest vectors that the CPU
// has. Every CPU gives the same bits.
//
//     auto shots = s.shots.columns();
//     move(shots.pos, shots.vel);
//     for (i32 spent : count_down(shots.life)) s.shots.remove_at(spent);
#pragma once

#include <span>

#include "hindsight/core/vec.hpp"

namespace hs {

// pos += vel
void move(std::span<Vec2> pos, std::span<const Vec2> vel);
void move(std::span<float> value, std::span<const float> rate);  // an angle by its spin, say

// What leaves `area` comes in at the opposite edge. What is far outside comes one width nearer.
void move_wrapping(std::span<Vec2> pos, std::span<const Vec2> vel, const Rect& area);

// What leaves `area` is mirrored back into it, and its velocity turns inward.
void move_bouncing(std::span<Vec2> pos, std::span<Vec2> vel, const Rect& area);

// Takes 1 from each timer that is above zero. Gives the indices, in order, of those that this
// brought to zero.
std::vector<i32> count_down(std::span<i32> timers);

}  // namespace hs
