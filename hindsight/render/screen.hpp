// The picture that a game draws, and how it fits a window of any size.
#pragma once

#include "hindsight/core/color.hpp"
#include "hindsight/core/vec.hpp"

namespace hs {

enum class Scaling : u8 {
    pixel,   // drawn at its own size, then enlarged a whole number of times: no pixel is blended
    smooth,  // drawn at the window's size, filtered and anti-aliased
};

// How far a pixel screen is enlarged.
enum class Fit : u8 {
    automatic,  // as `whole`, unless that wastes much of the window
    whole,      // a whole number of times
    fill,       // as far as it can be
};

struct Screen {
    Cell size{320, 180};
    Scaling scaling = Scaling::pixel;
    Color background = black;

    constexpr Rect area() const { return {{}, size.vec()}; }

    // The pixels of the window that it fills. The rest are bars.
    Rect fit(Cell window, Fit how = Fit::whole) const {
        constexpr float least_share = 0.75F;  // of the width that filling would give
        const float most =
            min(to_float(window.x) / to_float(size.x), to_float(window.y) / to_float(size.y));
        const bool fills =
            how == Fit::fill || (how == Fit::automatic && floor(most) < least_share * most);
        const float scale = scaling == Scaling::pixel && most >= 1 && !fills ? floor(most) : most;
        const Cell filled{max(round_to_int(to_float(size.x) * scale), 1),
                          max(round_to_int(to_float(size.y) * scale), 1)};
        const Cell corner{(window.x - filled.x) / 2, (window.y - filled.y) / 2};
        return Rect::at(corner.vec(), filled.vec());
    }

    Vec2 from_window(Vec2 pixel, Cell window, Fit how = Fit::whole) const {
        const Rect filled = fit(window, how);
        return (pixel - filled.min) * (to_float(size.x) / filled.size().x);
    }
};

}  // namespace hs
