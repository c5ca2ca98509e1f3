// Records and achievements. The rules report them and cannot read them back; the player's profile
// keeps the best, so no load or rewind ever loses one.
//
//     [records.fastest]
//     title = "Fastest win"
//     lowest = true
//
//     t.record("fastest", s.ticks);
//     t.achieve("untouched");
#pragma once

#include "hindsight/core/catalog.hpp"
#include "hindsight/core/text.hpp"

namespace hs {

struct HighScore {
    Text title;
    bool lowest = false;   // less is better
    bool is_time = false;  // the number is in ticks, and is shown as a time
};
HS_FIELDS(HighScore, title, lowest, is_time);

struct Achievement {
    Text title;
    Text description;
};
HS_FIELDS(Achievement, title, description);

struct Honours {
    Catalog<HighScore> records;
    Catalog<Achievement> achievements;
};
HS_FIELDS(Honours, records, achievements);

// What one tick reported.
struct Earned {
    std::vector<std::pair<Ref<HighScore>, i64>> records;
    std::vector<Ref<Achievement>> achievements;
};

}  // namespace hs
