// The banners that open and close a wave.
#include "view/view.hpp"

namespace horde {
namespace {

constexpr float middle = 240;
constexpr i32 slide_ticks = 14;
constexpr i32 banner_ticks = 100;

// It drops in, hangs, and is drawn up again.
void draw_banner(const State& s, Frame& c, const Text& title, const Text& note) {
    const float shown = in_and_out(s.phase_age, banner_ticks, slide_ticks);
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
    const Wave& wave = c[s.progress.wave];
    const i32 number = wave_number(s, c);
    const Text numbered = wave.crowd ? Text("Surge {}", number) : Text("Wave {}", number);
    draw_banner(s, c, wave.title, wave.note.empty() ? numbered : wave.note);
}

void draw_cleared(const State& s, Frame& c) {
    draw_banner(s, c, s.unhurt ? Text("Untouched!") : Text("Wave cleared"),
                {"+{}", grouped(wave_bonus(s, c))});
}

}  // namespace

void draw_banners(const State& s, Frame& c) {
    if (s.phase == Phase::announce) draw_announcement(s, c);
    if (s.phase == Phase::cleared) draw_cleared(s, c);
}

}  // namespace horde
