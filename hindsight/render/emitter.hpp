// A burst of particles, as content. A cue starts it.
//
//     [particles.sparks]
//     count = 6
//     speed = [1, 3]
//     spread = 60
//     colors = ["#ffffff", "#ffb040", "#ff400000"]
#pragma once

#include "hindsight/core/assets.hpp"
#include "hindsight/render/layer.hpp"

namespace hs {

// Content writes one number, or two in a list.
struct Range {
    float from = 0;
    float to = 0;

    float at(float t) const { return lerp(from, to, t); }
};
Type describe(Tag<Range>);

enum class ParticleShape : u8 { square, circle, ring, streak };
HS_ENUM(ParticleShape, square, circle, ring, streak);

// Times are in ticks, angles in degrees, and speeds in units a tick.
struct Emitter {
    // What each looks like: a picture, else the cue's number in a font, else a shape.
    std::optional<Ref<Picture>> picture;
    std::optional<Ref<Font>> font;
    ParticleShape shape = ParticleShape::square;
    Range size{1, 1};           // at birth and at death: a shape's width, or a picture's scale
    std::vector<Color> colors;  // blended over its life
    bool face = false;          // turn a picture the way that it was thrown
    bool flip = false;          // mirror a picture that was thrown leftward
    i32 layer = 50;
    Blend blend = Blend::normal;

    // Each particle picks its own value from these ranges.
    i32 count = 1;
    Range delay;
    std::optional<Range> life;  // one play of its picture, or 20, if left out
    Range speed;
    Range spin;
    float spread = 360;  // the width of the fan around the cue's direction
    Vec2 offset;
    float scatter = 0;  // the radius that they start within
    float drag = 0;     // the share of speed lost each tick
    Vec2 gravity;
};
HS_FIELDS(Emitter, picture, font, shape, size, colors, face, flip, layer, blend, count, delay, life,
          speed, spin, spread, offset, scatter, drag, gravity);

void validate(const Emitter& emitter, Validation& v);

}  // namespace hs
