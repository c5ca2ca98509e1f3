// Enemies and bosses.
#include "view/foes.hpp"

namespace horde {
namespace {

constexpr i32 white_hot_above = 6;  // the first ticks of pain, which show even on a red hide
constexpr i32 pain_frame_above = 3;
constexpr i32 boss_flash_above = 7;
constexpr i32 growing_ticks = 12;
constexpr i32 gathering_ticks = 60;
constexpr float above_the_crowd = 1000;
constexpr Color frost_blue{120, 200, 255, 110};

const Facings& pose_of(const Enemy& enemy, Row<const Foe> foe) {
    const Look& look = enemy.look;
    // A warning or a guard must stay visible while its owner is being hit.
    if (foe.pose == Pose::windup) return look.windup;
    if (foe.pose == Pose::attack) return look.attack;
    if (foe.pose != Pose::walk && !look.special.empty()) return look.special;
    // A boss is hit all the time, so it shows its pain only when it reels.
    if ((foe.pain > pain_frame_above && !enemy.boss) || foe.pose == Pose::dazed) return look.pain;
    return enemy.boss && foe.stage >= count(enemy.boss->stages) ? look.rage : look.walk;
}

// It springs up as it appears, and is squashed by a blow.
Vec2 stretch_of(Row<const Foe> foe) {
    if (foe.pose == Pose::hidden) return {1, 1};
    const float growing = 1 - ease_out(to_float(foe.age) / growing_ticks);
    const float squash = foe.pain > white_hot_above ? 0.2F : 0;
    return {1 - 0.6F * growing + squash, 1 + 0.4F * growing - squash};
}

Color flash_of(Row<const Foe> foe) {
    if (foe.pain > white_hot_above || (foe.age < 4 && foe.pose != Pose::hidden)) return white;
    if (foe.pain > 0) return hit_red;
    return foe.chill > 0 ? frost_blue : transparent;
}

// The picture faces only left or right, so this shows which way the shield really points.
void draw_shield(Frame& c, const Enemy& enemy, Row<const Foe> foe) {
    if (enemy.guard != Guard::shield || !stops_shot(enemy, foe, -foe.aim)) return;
    for (i32 i = -4; i <= 4; ++i) {
        const Vec2 spot = foe.pos + rotate(foe.aim, to_float(i) / 4) * (foe.radius + 5);
        c.rect(Rect::around(spot, {2, 2}), {.color = color::pale.faded(1 - to_float(abs(i)) / 6),
                                            .depth = spot.y,
                                            .track = {foe.id, 1}});
    }
}

void draw_minion(const State& s, Frame& c, const Enemy& enemy, Row<const Foe> foe) {
    const float tremble = foe.pose == Pose::windup && blinks(foe.mind.elapsed, 4) ? 1 : 0;
    const float depth = foe.pos.y + (enemy.flies || foe.height > 0 ? above_the_crowd : 0);
    const Figure figure = figure_of(enemy, foe);
    const bool is_hidden = foe.pose == Pose::hidden;
    const Vec2 at = foe.pos + Vec2{tremble, -foe.height};
    draw_standing(s, c, figure.picture, at,
                  {.age = foe.pose == Pose::walk ? foe.age : foe.mind.elapsed,
                   .flip = figure.flip && !is_hidden,
                   .scale = stretch_of(foe),
                   .flash = flash_of(foe),
                   .depth = depth,
                   .track = foe.id,
                   .snap = is_hidden && foe.mind.elapsed == 1});
    draw_shield(c, enemy, foe);
    if (foe.chill > 0) c.sprite("fx_frozen", at, {.depth = depth, .track = foe.id});
    if (!foe.sack.empty())
        c.sprite(c[foe.sack.back()].picture, at + Vec2{0, 11}, {.depth = depth, .track = foe.id});
    if (foe.pose == Pose::windup)
        c.sprite("fx_alert", foe.pos - Vec2{0, 2 * foe.radius + 6},
                 {.flash = danger_dye(c), .depth = 2 * above_the_crowd, .track = foe.id});
}

// A blow reddens it, more briefly while it warns, and never turns it.
void draw_boss(const State& s, Frame& c, const Enemy& enemy, Row<const Foe> foe) {
    const std::optional<Eye>& eye = enemy.boss->eye;
    const Vec2 at =
        footing_of(s, c, foe) + Vec2{0, (eye ? 2 * sin(to_float(foe.age) / 14) : 0) - foe.height};
    const Figure figure = figure_of(enemy, foe);
    const float gathered = ease_out(to_float(foe.mind.elapsed) / gathering_ticks);
    const SpriteStyle style{
        .age = foe.pose == Pose::walk ? foe.age : foe.mind.elapsed,
        .flip = figure.flip && !eye,
        .tint = white.faded(foe.pose == Pose::hidden ? gathered / 2 : 1),
        .flash = foe.pain > boss_flash_above + (foe.pose == Pose::windup ? 1 : 0) ? hit_red
                                                                                  : transparent,
        .depth = foe.pos.y + foe.radius + foe.height,
        .track = foe.id,
        .snap = foe.pose == Pose::hidden};
    c.sprite(figure.picture, at, style);
    if (!eye) return;
    const float glare = foe.pose == Pose::dazed ? 0 : 3;
    const Vec2 gaze = clamp(direction(foe.pos, s.hero.pos) * glare, {{-3, -1}, {3, 3}});
    c.sprite(eye->iris, at + eye->at + Vec2{floor(gaze.x + 0.5F), floor(gaze.y + 0.5F)}, style);
}

}  // namespace

Vec2 footing_of(const State& s, const Frame& c, Row<const Foe> foe) {
    const Enemy& enemy = c[foe.kind];
    if (!enemy.boss || count(enemy.look.walk) < drawn_facings) return foe.pos;
    const float reach = c.size_of(enemy.look.walk[drawn_facings / 2]).x / 2;
    const Rect yard = arena_of(s, c).floor();
    const float clear = clamp(foe.pos.x, yard.min.x + reach, yard.max.x - reach);
    return foe.pos + limit(Vec2{clear - foe.pos.x, 0}, foe.radius);
}

Figure figure_of(const Facings& pose, Vec2 aim) {
    if (count(pose) < drawn_facings) return {pose.front(), aim.x < 0};
    const i32 from_south = round_to_int(atan2(abs(aim.x), aim.y) / degrees(45));
    const bool is_side_on = from_south > 0 && from_south < drawn_facings - 1;
    return {pose[from_south], is_side_on && aim.x < 0};
}

Figure figure_of(const Enemy& enemy, Row<const Foe> foe) {
    const Facings& pose = pose_of(enemy, foe);
    return figure_of(pose.empty() ? enemy.look.walk : pose, foe.aim);
}

void draw_foes(const State& s, Frame& c) {
    for (Row<const Foe> foe : s.foes) {
        const Enemy& enemy = c[foe.kind];
        if (enemy.boss) {
            draw_boss(s, c, enemy, foe);
        } else {
            draw_minion(s, c, enemy, foe);
        }
    }
}

}  // namespace horde
