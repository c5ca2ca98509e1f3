// Words over the arena: the title, banners, lessons, and the two endings.
#include "view/view.hpp"

namespace horde {
namespace {

constexpr float middle = 240;
constexpr i32 slide_ticks = 14;
constexpr i32 banner_ticks = 100;

void dim(Frame& c, float amount) { c.rect(c.area(), {.color = color::ink.faded(amount)}); }

// A label on the left of `at` and its value on the right.
void draw_pair(Frame& c, Vec2 at, const Text& label, const Text& value) {
    c.text(at - Vec2{4, 0}, label, small(color::dim, Align::right));
    c.text(at + Vec2{4, 0}, value, small(color::bright, Align::left));
}

void draw_call(Frame& c, float y, const Text& call) {
    c.text({middle, y}, call, small(blinks(c.clock(), 50) ? color::gold : color::bright));
}

Text attack_prompt(const Frame& c) {
    if (c.device == Device::pad) return c.prompt(&Actions::attack_toward);
    return {"{} or {}", c.prompt(&Actions::attack), c.prompt(&Actions::attack_toward)};
}

void draw_title(const State& s, Frame& c) {
    dim(c, 0.35F);
    const float drop = 80 * (1 - eased(s.phase_age, 30));
    c.sprite("logo", {middle, 88 - drop + 2 * sin(to_float(s.phase_age) / 25)}, {.track = "logo"});
    c.text({middle, 126}, "The Mourning Bell has rung. Hold the yard until it cracks.",
           small(color::pale));
    draw_call(c, 180, {"Press {} to begin", c.prompt(&Actions::confirm)});
    draw_pair(c, {middle - 20, 206}, "Move", c.prompt(&Actions::move));
    draw_pair(c, {middle - 20, 218}, "Throw", attack_prompt(c));
    draw_pair(c, {middle - 20, 230}, "Dash", c.prompt(&Actions::dash));
}

// It drops in, hangs, and is drawn up again.
void draw_banner(const State& s, Frame& c, const Text& title, const Text& note) {
    const float shown =
        min(eased(s.phase_age, slide_ticks), eased(banner_ticks - s.phase_age, slide_ticks));
    if (shown <= 0) return;
    const Vec2 at{middle, 48 + 28 * shown};
    c.sprite("hud_banner", at, {.tint = white.faded(shown), .track = "banner"});
    TextStyle style = large(color::bright.faded(shown));
    style.track = "banner";
    c.text(at - Vec2{0, 9}, title, style);
    style = small(color::gold.faded(shown));
    style.track = "banner";
    c.text(at + Vec2{0, 16}, note, style);
}

void draw_announcement(const State& s, Frame& c) {
    const i32 number = c.content.number_of(s.progress.wave);
    const bool is_last = number == count(c.content.campaign);
    draw_banner(s, c, c[s.progress.wave].title,
                is_last ? Text("It comes for you itself") : Text("Wave {}", number));
}

void draw_cleared(const State& s, Frame& c) {
    if (s.progress.wave == c.content.campaign.back()) return;
    const Scoring& scoring = c.content.scoring;
    const Text bonus{"+{}", grouped(scoring.wave_bonus + (s.unhurt ? scoring.unhurt_bonus : 0))};
    draw_banner(s, c, s.unhurt ? Text("Untouched!") : Text("Wave cleared"), bonus);
}

void draw_lesson(const State& s, Frame& c) {
    Text lesson{"{} to move", c.prompt(&Actions::move)};
    if (s.lesson == Lesson::attack) lesson = {"{} to throw", attack_prompt(c)};
    if (s.lesson == Lesson::dash) lesson = {"{} to dash through danger", c.prompt(&Actions::dash)};

    TextStyle style = small(blinks(c.clock(), 40) ? color::bright : color::wren);
    style.track = "lesson";
    const float half = c.measure(lesson, style).x / 2 + 4;
    c.text({clamp(s.hero.pos.x, half, 2 * middle - half), s.hero.pos.y + 11}, lesson, style);
}

struct Verdict {
    Text title;
    Color ink;
    Text call;
    i32 delay = 0;
};

void draw_verdict(const State& s, Frame& c, const Verdict& verdict) {
    const float shown = eased(s.phase_age - verdict.delay, slide_ticks);
    dim(c, 0.55F * eased(s.phase_age, verdict.delay + slide_ticks));
    if (shown <= 0) return;

    const Vec2 at{middle, 135 + floor(30 * (1 - shown))};
    const i32 seconds = s.tally.ticks / ticks_per_second;
    c.sprite("hud_panel", at);
    c.text(at - Vec2{0, 40}, verdict.title, large(verdict.ink));
    draw_pair(c, at + Vec2{-52, -18}, "Score", grouped(s.score));
    draw_pair(c, at + Vec2{-52, -6}, "Slain", grouped(s.tally.kills));
    draw_pair(c, at + Vec2{-52, 6}, "Time",
              {"{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10});
    draw_pair(c, at + Vec2{62, -18}, "Best chain", Text(s.tally.best_chain));
    draw_pair(c, at + Vec2{62, -6}, "Wounds", Text(s.tally.wounds));
    draw_pair(c, at + Vec2{62, 6}, "Retries", Text(s.tally.retries));
    draw_call(c, at.y + 28, verdict.call.with(c.prompt(&Actions::confirm)));
}

}  // namespace

void draw_screens(const State& s, Frame& c) {
    switch (s.phase) {
        case Phase::title: return draw_title(s, c);
        case Phase::dead:
            return draw_verdict(s, c,
                                {"Wren Has Fallen", color::blood, "{} to try this wave again", 26});
        case Phase::won:
            return draw_verdict(s, c, {"The Bell Is Silent", color::gold, "{} to play again", 0});
        case Phase::announce: draw_announcement(s, c); break;
        case Phase::cleared: draw_cleared(s, c); break;
        case Phase::fight: break;
    }
    if (s.lesson != Lesson::none) draw_lesson(s, c);
}

}  // namespace horde
