// What the rules tell their author, for playtest reports. Like cues, it can never be read back.
//
//     t.damage(foe.kind, 2);
//     t.death(foe.kind, s.hero.pos);
//     t.log("not understood", line);
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

struct LogLine {
    Name topic;
    std::string words;
};
HS_FIELDS(LogLine, topic, words);

// Those of one tick, each with its cause.
struct Remarks {
    std::vector<std::pair<Name, float>> damage;
    std::vector<std::pair<Name, Vec2>> deaths;
    std::vector<LogLine> log;
};

}  // namespace hs
