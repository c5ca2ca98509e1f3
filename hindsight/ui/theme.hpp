// How a game's menus look and sound: `[theme]` in its content. Sizes are in the interface's own
// units, of which the shorter side of a window has about 270.
#pragma once

#include "hindsight/core/assets.hpp"
#include "hindsight/core/text.hpp"

namespace hs {

struct Theme {
    Ref<Font> font = "default";
    Ref<Font> title_font = "default";
    float font_scale = 1;  // for a font that was baked large in order to stay sharp
    float title_scale = 1;

    Color panel = rgb(0x161a2b);
    Color edge = rgb(0x3d4672);
    Color well = rgb(0x0c0e1a);  // under sliders and fields
    Color control = rgb(0x252b47);
    Color text = rgb(0xe8ebf7);
    Color faint = rgb(0x8d95b8);
    Color accent = rgb(0xffc857);
    Color warning = rgb(0xff7a6b);
    float rounding = 3;

    // A picture to stretch behind dialogs in place of the plain panel, and the width of its frame.
    std::optional<Ref<Picture>> panel_picture;
    i32 panel_border = 8;

    std::optional<Ref<Picture>> logo;  // shown in place of the game's title
    Text tagline;

    Ref<Sound> move_sound = "ui_move";
    Ref<Sound> accept_sound = "ui_accept";
    Ref<Sound> back_sound = "ui_back";
};
HS_FIELDS(Theme, font, title_font, font_scale, title_scale, panel, edge, well, control, text, faint,
          accent, warning, rounding, panel_picture, panel_border, logo, tagline, move_sound,
          accept_sound, back_sound);

inline void validate(const Theme& theme, Validation& v) {
    v.require(theme.font_scale > 0, "font_scale", "must be above 0");
    v.require(theme.title_scale > 0, "title_scale", "must be above 0");
    v.require(theme.panel_border >= 0 && theme.panel_border <= 32, "panel_border",
              "must be from 0 to 32");
}

// Adds those of the three default sounds that the content has not made for itself.
void add_interface_sounds(Catalog<Sound>& sounds);

}  // namespace hs
