// The banners that open and close a wave.
#include "view/view.hpp"

namespace horde {
namespace {

constexpr float middle = 240;
constexpr i32 slide_ticks = 14;
constexpr i32 banner_ticks = 100;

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

}  // namespace

void draw_banners(const State& s, Frame& c) {
    if (s.phase == Phase::announce) draw_announcement(s, c);
    if (s.phase == Phase::cleared) draw_cleared(s, c);
}

}  // namespace horde
