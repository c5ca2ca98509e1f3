// What the rules tell their author, for playtest reports. Like cues, it can never be read back.
//
//     t.damage(foe.kind, 2);
//     t.death(foe.kind, s.hero.pos);
//     t.log("not understood", line);
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

struct Damage {
    Name cause;
    float amount = 0;
};

struct Death {
    Name cause;
    Vec2 at;
};

struct LogLine {
    Name topic;
    std::string words;
};
HS_FIELDS(LogLine, topic, words);

// That of one tick.
struct Journal {
    std::vector<Damage> damage;
    std::vector<Death> deaths;
    std::vector<LogLine> log;
};

}  // namespace hs
