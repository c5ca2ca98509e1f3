// Which picture shows an enemy, and where.
#pragma once

#include "view/view.hpp"

namespace horde {

constexpr Color hit_red{186, 51, 35, 153};

struct Figure {
    Ref<Picture> picture;
    bool flip = false;
};

// Where it is drawn. A boss is longer than the circle that the rules move, so it is held back
// from a side wall, by no more than that circle's radius.
Vec2 footing_of(const State& s, const Frame& c, Row<const Foe> foe);

Figure figure_of(const Facings& pose, Vec2 aim);
Figure figure_of(const Enemy& enemy, Row<const Foe> foe);

}  // namespace horde
