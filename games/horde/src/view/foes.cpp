// Enemies and the boss.
#include "view/view.hpp"

namespace horde {
namespace {

constexpr Color hit_red{186, 51, 35, 153};
constexpr i32 white_hot_above = 6;  // the first ticks of pain, which show even on a red hide
constexpr i32 pain_frame_above = 3;
constexpr i32 growing_ticks = 12;
constexpr float above_the_crowd = 1000;

Ref<Picture> picture_of(const Enemy& enemy, Row<const Foe> foe) {
    const Look& look = enemy.look;
    // A warning must stay visible while its owner is being hit.
    if (foe.pose == Pose::windup) return look.windup;
    if (foe.pose == Pose::attack) return look.attack;
    if (foe.pain > pain_frame_above && look.pain) return *look.pain;
    if (foe.pose == Pose::dazed) return look.dazed.value_or(look.walk);
    return enemy.boss && foe.mind.plan == enemy.boss->rage_plan ? enemy.boss->rage_look : look.walk;
}

// It springs up as it appears, and is squashed by a blow.
Vec2 stretch_of(Row<const Foe> foe) {
    const float growing = 1 - eased(foe.age, growing_ticks);
    const float squash = foe.pain > white_hot_above ? 0.2F : 0;
    return {1 - 0.6F * growing + squash, 1 + 0.4F * growing - squash};
}

void draw_minion(Frame& c, const Enemy& enemy, Row<const Foe> foe) {
    const bool white_hot = foe.pain > white_hot_above || foe.age < 4;
    const float tremble = foe.pose == Pose::windup && blinks(foe.mind.elapsed, 4) ? 1 : 0;
    const float depth = foe.pos.y + (enemy.flies ? above_the_crowd : 0);
    c.sprite(picture_of(enemy, foe), foe.pos + Vec2{tremble, 0},
             {.age = foe.pose == Pose::walk ? foe.age : foe.mind.elapsed,
              .flip = foe.aim.x < 0,
              .scale = stretch_of(foe),
              .flash = white_hot ? white : hit_red.faded(foe.pain > 0 ? 1 : 0),
              .depth = depth,
              .track = foe.id});
    if (foe.pose == Pose::windup)
        c.sprite("fx_alert", foe.pos - Vec2{0, 16},
                 {.flash = danger_dye(c), .depth = 2 * above_the_crowd, .track = foe.id});
}

// It never turns or flinches: its eye follows the hero, and a blow only reddens it.
void draw_boss(const State& s, Frame& c, const Enemy& enemy, Row<const Foe> foe) {
    const Vec2 at = foe.pos + Vec2{0, 2 * sin(to_float(foe.age) / 14) - foe.height};
    const SpriteStyle style{.age = foe.age,
                            .flash = hit_red.faded(foe.pain > white_hot_above ? 1 : 0),
                            .depth = foe.pos.y + foe.radius + foe.height,
                            .track = foe.id};
    const Vec2 gaze = clamp(direction(foe.pos, s.hero.pos) * 3, {{-3, -1}, {3, 3}});
    c.sprite(picture_of(enemy, foe), at, style);
    c.sprite(enemy.boss->iris,
             at + enemy.boss->eye + Vec2{floor(gaze.x + 0.5F), floor(gaze.y + 0.5F)}, style);
}

}  // namespace

void draw_foes(const State& s, Frame& c) {
    for (Row<const Foe> foe : s.foes) {
        const Enemy& enemy = c[foe.kind];
        if (enemy.boss) {
            draw_boss(s, c, enemy, foe);
        } else {
            draw_minion(c, enemy, foe);
        }
    }
}

}  // namespace horde
