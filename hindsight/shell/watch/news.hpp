// What `hindsight watch` sends to a game after each bake: this as a document, and then the pack.
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

struct BakeReport {
    std::string error;  // all of them, one to a line
    std::vector<std::string> warnings;
    std::vector<std::string> edited;  // files written, added or removed since the bake before
    double cpu_seconds = 0;
};
HS_FIELDS(BakeReport, error, warnings, edited, cpu_seconds);

struct BakeNews {
    BakeReport report;
    Bytes pack;  // empty after an error
};

}  // namespace hs
