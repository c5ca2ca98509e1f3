// What the engine does for the player during play. Content may bind these too.
#pragma once

#include "hindsight/sim/actions.hpp"

namespace hs {

struct ShellActions {
    Button rewind_time;
    Button quick_save;
    Button quick_load;
};
HS_FIELDS(ShellActions, rewind_time, quick_save, quick_load);

}  // namespace hs
