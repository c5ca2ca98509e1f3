// What `hindsight watch` sends to a game after each bake, as a document.
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

struct BakeNews {
    Bytes pack;         // empty after an error
    std::string error;  // all of them, one to a line
    std::vector<std::string> warnings;
    std::vector<std::string> edited;  // files written, added or removed since the bake before
    double cpu_seconds = 0;
};
HS_FIELDS(BakeNews, pack, error, warnings, edited, cpu_seconds);

}  // namespace hs
