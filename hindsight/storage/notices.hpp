// What the player should be told about their saves. Screens take these and show them.
#pragma once

#include <list>

#include "hindsight/core/text.hpp"

namespace hs {

struct Notice {
    enum class Kind : u8 {
        news,     // worth a glance
        honour,   // an achievement
        problem,  // must be read
    };

    Kind kind = Kind::news;
    Text text;
};

using Notices = std::list<Notice>;

}  // namespace hs
