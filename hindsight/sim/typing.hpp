// An action that holds what has been typed since the last tick, in the player's layout. A key that
// is held repeats. It has no binding, and a key still does whatever it is bound to.
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

struct Typing {
    static constexpr char backspace = '\b';
    static constexpr char tab = '\t';
    static constexpr char enter = '\n';
    static constexpr char page_up = '\v';
    static constexpr char page_down = '\f';

    std::string keys;  // UTF-8, with those above in their places
};
HS_FIELDS(Typing, keys);

}  // namespace hs
