// Loot, shots and missiles.
#include "view/view.hpp"

namespace horde {
namespace {

constexpr i32 last_ticks = 120;
constexpr i32 hop_ticks = 20;
constexpr i32 chain_links = 7;
constexpr float toss_height = 18;

void draw_pickup(const State& s, Frame& c, Row<const Pickup> pickup) {
    if (pickup.life < last_ticks && blinks(pickup.life, pickup.life < last_ticks / 3 ? 6 : 12))
        return;
    const Loot& loot = c[pickup.kind];
    const float hop = pickup.age < hop_ticks ? 9 * sin(pi * to_float(pickup.age) / hop_ticks) : 0;
    const float hover =
        loot.is_small() || !loot.contents.empty() ? 0 : 2 + 2 * sin(to_float(pickup.age) / 10);
    draw_standing(s, c, loot.picture, pickup.pos - Vec2{0, hop + hover},
                  {.age = pickup.age, .depth = pickup.pos.y, .track = pickup.id});
}

void draw_shot(Frame& c, Row<const Shot> shot, const ShotKind& kind, Vec2 hero) {
    const i32 age = max(kind.life - shot.life, 0);
    const float spent = to_float(age) / to_float(kind.life);
    const Tracker track = Tracker::moved_by(shot.vel);
    if (!kind.picture) {
        if (kind.glow.a == 0) return;
        const Color ink = kind.glow.faded(1 - square(spent));
        c.circle(shot.pos, shot.radius, {.color = ink, .width = 1 + shot.radius / 30});
        return c.circle(shot.pos, shot.radius * 0.8F, {.color = ink.faded(0.5F), .width = 1});
    }
    for (i32 link = 1; kind.flight == Flight::orbiting && link < chain_links; ++link) {
        const float along = to_float(link) / chain_links;
        c.rect(Rect::around(lerp(hero, shot.pos, along), {2, 2}),
               {.color = color::pale, .track = Tracker::moved_by(shot.vel * along)});
    }
    const float lift = kind.flight == Flight::lobbed ? 4 * toss_height * spent * (1 - spent) : 0;
    c.sprite(*kind.picture, shot.pos - Vec2{0, lift},
             {.age = age,
              .flip = !kind.pointed && shot.vel.x < 0,
              .angle = kind.pointed ? shot.angle : 0,
              .tint = white.faded(
                  kind.flight == Flight::still ? ease_out(to_float(shot.life) / hop_ticks) : 1),
              .track = track});
}

void draw_shots(const State& s, Frame& c, bool on_the_floor) {
    c.layer({.order = on_the_floor ? layer::marks : layer::shots});
    for (Row<const Shot> shot : s.shots) {
        const ShotKind& kind = c[shot.kind];
        if ((kind.flight == Flight::still && kind.picture) == on_the_floor)
            draw_shot(c, shot, kind, s.hero.pos);
    }
}

}  // namespace

void draw_things(const State& s, Frame& c) {
    for (Row<const Pickup> pickup : s.pickups) draw_pickup(s, c, pickup);
    draw_shots(s, c, true);
    draw_shots(s, c, false);

    // Above every effect, so that nothing can hide what hurts.
    c.layer({.order = layer::missiles});
    const Color dye = danger_dye(c);
    for (Row<const Missile> missile : s.missiles) {
        const MissileKind& kind = c[missile.kind];
        c.sprite(kind.picture, missile.pos,
                 {.angle = kind.pointed ? angle_of(missile.vel) : 0,
                  .flash = dye,
                  .track = Tracker::moved_by(missile.vel)});
    }
}

}  // namespace horde
