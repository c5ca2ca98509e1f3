// Content that only the picture reads.
#pragma once

#include <hindsight/core/reflect.hpp>

namespace nexus {

struct Style {
    float zoom = 1;
};
HS_FIELDS(Style, zoom);

}  // namespace nexus
