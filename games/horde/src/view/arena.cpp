// The floor and its light, and the shadows and warnings that lie on it.
#include "view/view.hpp"

namespace horde {
namespace {

constexpr float light_strength = 0.5F;
constexpr i32 ticks_a_flicker = 7;
constexpr float lane_dot_gap = 7;

void glow(Frame& c, Vec2 at, Color light, float size, Tracker track = {}) {
    c.sprite("glow", at, {.scale = {size, size}, .tint = light, .track = track});
}

void draw_lights(const State& s, Frame& c) {
    c.layer({.order = layer::lights, .blend = Blend::add});
    Rng flicker(c.clock() / ticks_a_flicker);
    for (const Light& light : arena_of(s, c).lights) {
        const bool is_flame = light.color.r > light.color.b;
        glow(c, light.at,
             light.color.faded(light_strength * (is_flame ? flicker.between(0.8F, 1) : 1)),
             light.size);
    }
    if (c.playing) glow(c, s.hero.pos, c.color("hero").faded(0.35F), 0.7F, "hero");
    for (Row<const Shot> shot : s.shots) {
        if (c[shot.weapon].blast > 0)
            glow(c, shot.pos, color::fire.faded(0.7F), 0.5F, Tracker::moved_by(shot.vel));
    }
    for (Row<const Pickup> pickup : s.pickups) {
        if (c[pickup.kind].gold == 0) glow(c, pickup.pos, color::gold.faded(0.5F), 0.45F);
    }
}

// Dots march along the way that an attack is about to take, as far as the first wall.
void draw_lane(const State& s, Frame& c, Row<const Foe> foe) {
    const auto wall = cast(arena_of(s, c).map.grid(), foe.pos, foe.pos + foe.aim * foe.lane);
    const float reach = foe.lane * (wall ? wall->time : 1) * eased(foe.mind.elapsed, 14);
    const float first = foe.radius + to_float(foe.mind.elapsed % 14) / 14 * lane_dot_gap;
    for (i32 i = 0; first + to_float(i) * lane_dot_gap < reach; ++i) {
        const float along = first + to_float(i) * lane_dot_gap;
        c.rect(Rect::around(foe.pos + foe.aim * along, {2, 2}),
               {.color = c.color("danger").faded(1 - 0.7F * along / foe.lane)});
    }
}

void draw_landing(Frame& c, Row<const Foe> foe) {
    const Color rim = c.color("danger").faded(blinks(c.clock(), 8) ? 1 : 0.6F);
    c.circle(foe.pos, foe.radius, {.color = c.color("danger").faded(0.22F), .track = {foe.id, 1}});
    c.circle(foe.pos, foe.radius, {.color = rim, .width = 2, .track = {foe.id, 1}});
}

}  // namespace

void draw_arena(const State& s, Frame& c) {
    const Arena& arena = arena_of(s, c);
    c.layer({.order = layer::floor});
    c.tiles(arena.map);
    for (const Scenery& decal : arena.decals)
        c.sprite(decal.picture, decal.at, {.age = c.clock() + to_int(decal.at.x)});
    draw_lights(s, c);
}

void draw_warnings(const State& s, Frame& c) {
    c.layer({.order = layer::marks});
    for (Row<const Foe> foe : s.foes) {
        const Look& look = c[foe.kind].look;
        if (!out_of_reach(foe))
            c.sprite(look.shadow, foe.pos + Vec2{0, look.shadow_drop}, {.track = {foe.id, 1}});
    }
    for (Row<const Pickup> pickup : s.pickups)
        c.sprite("shadow_small", pickup.pos + Vec2{0, 5},
                 {.scale = {0.7F, 0.7F}, .track = {pickup.id, 1}});
    if (c.playing) c.sprite("shadow_small", s.hero.pos + Vec2{0, 5}, {.track = "hero"});
    for (Row<const Portal> portal : s.portals)
        c.sprite("fx_spawn", portal.pos + Vec2{0, 3}, {.flash = danger_dye(c)});

    for (Row<const Foe> foe : s.foes) {
        if (foe.lane > 0) draw_lane(s, c, foe);
        if (out_of_reach(foe)) draw_landing(c, foe);
    }
}

}  // namespace horde
