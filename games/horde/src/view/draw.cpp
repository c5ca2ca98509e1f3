#include "view/view.hpp"

namespace horde {

void draw(const State& s, Frame& c) {
    play_music(s, c);
    draw_arena(s, c);
    draw_warnings(s, c);

    // All that stands is in one layer, sorted by how far down the screen it is.
    c.layer({.order = layer::actors});
    for (const Scenery& prop : arena_of(s, c).props)
        c.sprite(prop.picture, prop.at, {.depth = prop.at.y});
    if (!c.playing) return;
    draw_foes(s, c);
    draw_hero(s, c);
    draw_things(s, c);

    c.layer({.order = layer::hud, .space = Space::screen});
    draw_hud(s, c);
    draw_banners(s, c);
    teach(s, c);

    c.layer({.order = layer::reticle, .space = Space::pointer});
    c.sprite("reticle", {});
}

}  // namespace horde
