// The scene behind the title, the words between chapters, and the ending.
#include "view/foes.hpp"

namespace horde {
namespace {

constexpr i32 fade_ticks = 40;
constexpr float heading_height = 22;
constexpr float story_y = 96;
constexpr float page_middle = 240;
constexpr float stage_floor = 242;
constexpr float bow_stride = 88;
constexpr Rect calm_sky{{165, 14}, {475, 45}};

// A band across the screen, with the words in the middle of it.
void draw_page(Frame& c, const Text& heading, const Text& words, float shown) {
    TextStyle style = small(color::bright.faded(shown));
    style.width = 440;
    const float height = heading_height + c.measure(words, style).y;
    const Rect band = Rect::around({page_middle, story_y}, {c.area().size().x + 4, height + 24});
    c.rect(band, {.color = color::ink.faded(0.85F * shown)});
    c.rect(band, {.color = color::gold.faded(0.6F * shown), .width = 1});
    c.text({page_middle, band.min.y + 10}, heading, large(color::gold.faded(shown)));
    c.text({page_middle, band.min.y + 12 + heading_height}, words, style);
}

// Everyone that he has fought walks by.
void draw_cast(Frame& c, const Epilogue& epilogue, i32 age) {
    const float shown = in_and_out(age, epilogue_end(epilogue) - pages_end(epilogue), fade_ticks);
    c.rect({{0, stage_floor - 30}, c.area().max}, {.color = color::ink.faded(0.8F * shown)});
    c.text({calm_sky.center().x, calm_sky.min.y}, "With, in order of appearance",
           large(color::gold.faded(shown)));
    for (i32 i = 0; i < count(epilogue.cast); ++i) {
        const Enemy& enemy = c[epilogue.cast[i]];
        const float x = (to_float(age) / ticks_a_bow - to_float(i) - 0.7F) * bow_stride;
        if (abs(x - page_middle) > page_middle + bow_stride) continue;
        const Vec2 at{x, stage_floor - (enemy.boss ? 10 : 2) - enemy.look.shadow_drop};
        const Tracker track{epilogue.cast[i]};
        c.sprite(figure_of(enemy.look.walk, {1, 1}).picture, at, {.track = track});
        if (enemy.boss && enemy.boss->eye)
            c.sprite(enemy.boss->eye->iris, at + enemy.boss->eye->at, {.track = track});
        TextStyle style = small(enemy.boss ? color::gold : color::pale);
        style.width = bow_stride - 8;
        style.track = track;
        c.text({x, stage_floor + 4}, enemy.name, style);
    }
}

}  // namespace

// The cast circles the yard, each at its own distance.
void draw_prowlers(Frame& c) {
    constexpr Vec2 centre{page_middle, 152};
    constexpr Vec2 widest{208, 92};
    constexpr float radians_a_tick = 0.003F;
    const auto& cast = c.content.epilogue.cast;
    for (i32 i = 0; i < count(cast); ++i) {
        const Enemy& enemy = c[cast[i]];
        if (enemy.boss) continue;
        const float angle =
            tau * to_float(i) / to_float(count(cast)) + to_float(c.clock()) * radians_a_tick;
        const Vec2 at = centre + direction(angle) * widest * (1 - 0.07F * to_float(i % 3));
        c.sprite(enemy.look.shadow, at + Vec2{0, enemy.look.shadow_drop});
        c.sprite(enemy.look.walk.front(), at, {.flip = at.y > centre.y, .depth = at.y});
    }
}

void draw_story(const State& s, Frame& c) {
    const float darkness = 1 - ease_out(to_float(s.phase_age) / (2 * fade_ticks));
    c.rect(c.area(), {.color = color::ink.faded(darkness)});
    draw_page(c, arena_of(s, c).name, chapter_of(s, c).story,
              in_and_out(s.phase_age, story_ticks, fade_ticks));
}

void draw_epilogue(const State& s, Frame& c) {
    const Epilogue& epilogue = c.content.epilogue;
    const i32 age = s.phase == Phase::won ? epilogue_end(epilogue) : s.phase_age;
    c.layer({.order = layer::story, .space = Space::screen});
    c.sprite(epilogue.picture, c.area().center());
    c.rect(c.area(),
           {.color = color::bright.faded(1 - ease_out(to_float(age) / (2 * fade_ticks)))});
    if (age >= pages_end(epilogue)) return draw_cast(c, epilogue, age - pages_end(epilogue));

    TextStyle style =
        small(color::bright.faded(in_and_out(age % ticks_a_page, ticks_a_page, fade_ticks)));
    style.width = calm_sky.size().x;
    c.text({calm_sky.center().x, calm_sky.min.y}, epilogue.pages[age / ticks_a_page], style);
}

}  // namespace horde
