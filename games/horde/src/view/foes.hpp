// Which picture shows an enemy.
#pragma once

#include "view/view.hpp"

namespace horde {

constexpr Color hit_red{186, 51, 35, 153};

struct Figure {
    Ref<Picture> picture;
    bool flip = false;
};

Figure figure_of(const Facings& pose, Vec2 aim);
Figure figure_of(const Enemy& enemy, Row<const Foe> foe);

}  // namespace horde
