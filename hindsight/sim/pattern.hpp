// A pattern of fire, as content: volleys of bullets, how those fly, and the patterns that are
// layered on it or fired from its bullets. A `Barrage` runs them. docs/patterns.md lists the keys.
//
//     [patterns.spiral]
//     count = 3
//     spread = 360
//     volleys = 20
//     turn = 11
#pragma once

#include "hindsight/core/catalog.hpp"

namespace hs {

enum class PatternAim : u8 {
    facing,  // the way that the muzzle points
    target,  // at the target, volley by volley
    locked,  // at where the target was when the salvo began
    fixed,   // to the right
};
HS_ENUM(PatternAim, facing, target, locked, fixed);

// The share by which each is raised at rank 1.
struct RankScaling {
    float count = 0.5F;
    float volleys = 0;
    float speed = 0.25F;
};
HS_FIELDS(RankScaling, count, volleys, speed);

// Angles are in degrees and times in ticks.
struct Pattern {
    Name bullet;  // the game's own name for what is fired

    i32 count = 1;
    float spread = 0;
    float width = 0;
    float offset = 0;
    PatternAim aim = PatternAim::facing;
    float angle = 0;
    float jitter = 0;

    i32 delay = 0;
    i32 volleys = 1;
    i32 every = 6;
    float turn = 0;
    float sway = 0;
    i32 sway_volleys = 8;
    i32 rest = 0;

    float speed = 2;
    float speed_step = 0;
    i32 rows = 1;
    float row_step = 0.3F;

    float accelerate = 0;
    float final_speed = 0;
    float curve = 0;
    float home = 0;
    i32 steer_ticks = 90;
    i32 life = 0;

    std::vector<Ref<Pattern>> with;
    std::optional<Ref<Pattern>> fires;
    i32 fires_after = 30;
    bool splits = true;

    RankScaling by_rank;

    i32 count_at(float rank) const;
    i32 volleys_at(float rank) const;
    float pace_at(float rank) const;  // what speeds are multiplied by
};
HS_FIELDS(Pattern, bullet, count, spread, width, offset, aim, angle, jitter, delay, volleys, every,
          turn, sway, sway_volleys, rest, speed, speed_step, rows, row_step, accelerate,
          final_speed, curve, home, steer_ticks, life, with, fires, fires_after, splits, by_rank);

using Patterns = Catalog<Pattern>;

void validate(const Pattern& pattern, Validation& v);

// No pattern may lead back to itself, so every salvo ends.
void validate(const Patterns& patterns, Validation& v);

// The ticks that a salvo lasts, with its layers and rests.
i32 duration_of(const Patterns& patterns, Ref<Pattern> name, float rank);

// The tick of a salvo, from 0, on which its last volley is fired.
i32 last_volley_of(const Patterns& patterns, Ref<Pattern> name, float rank);

// All that a salvo fires if nothing stops it, with what its bullets fire. It saturates.
i32 bullets_of(const Patterns& patterns, Ref<Pattern> name, float rank);

}  // namespace hs
