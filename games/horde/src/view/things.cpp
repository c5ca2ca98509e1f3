// Loot, shots and missiles.
#include "view/view.hpp"

namespace horde {
namespace {

constexpr i32 fading_ticks = 120;
constexpr i32 hop_ticks = 20;

void draw_pickup(Frame& c, Row<const Pickup> pickup) {
    if (pickup.life < fading_ticks && blinks(pickup.life, pickup.life < fading_ticks / 3 ? 6 : 12))
        return;
    const Loot& loot = c[pickup.kind];
    const float hop = pickup.age < hop_ticks ? 9 * sin(pi * to_float(pickup.age) / hop_ticks) : 0;
    const float hover = loot.gold > 0 ? 0 : 2 + 2 * sin(to_float(pickup.age) / 10);
    c.sprite(loot.picture, pickup.pos - Vec2{0, hop + hover},
             {.age = pickup.age, .depth = pickup.pos.y, .track = pickup.id});
}

}  // namespace

void draw_things(const State& s, Frame& c) {
    for (Row<const Pickup> pickup : s.pickups) draw_pickup(c, pickup);

    const auto shots = s.shots.columns();
    c.layer({.order = layer::shots});
    c.sprites(
        {.pos = shots.pos, .step = shots.vel, .angle = shots.angle, .picture = shots.picture});

    // Above every effect, so that nothing can hide what hurts.
    const auto missiles = s.missiles.columns();
    c.layer({.order = layer::missiles});
    c.sprites({.pos = missiles.pos,
               .step = missiles.vel,
               .angle = missiles.angle,
               .picture = missiles.picture},
              {.flash = danger_dye(c)});
}

}  // namespace horde
