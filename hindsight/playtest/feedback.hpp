// A tester's feedback is a replay of their sitting, with this as its verdict.
#pragma once

#include "hindsight/sim/remarks.hpp"

namespace hs {

struct Feedback {
    std::string note;
    std::string place;  // where the note was written
    std::vector<LogLine> log;
};
HS_FIELDS(Feedback, note, place, log);

}  // namespace hs
