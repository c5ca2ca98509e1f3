// What the picture remembers from tick to tick.
#pragma once

namespace nexus {

struct View {};

}  // namespace nexus
