// Finds the triggers of one catalogue that fire. A value that many conditions share is read once
// a tick, and a condition is tested again only when a value that it reads has changed.
//
// This is a cache: all that matters is in `TriggerMemory`, so a new watch gives the same answers.
#pragma once

#include "hindsight/sim/trigger.hpp"

namespace hs {

class TriggerWatch {
public:
    // `catalog` is a `Catalog<Trigger<...>>` with at least one entry.
    explicit TriggerWatch(Object catalog);

    // Where in the content the catalogue is, which is the key of its memory.
    Name name() const { return name_; }

    // The indices of the triggers that fire on this tick, rising.
    std::vector<i32> update(const Facts& facts, TriggerMemory& memory, i64 tick);

private:
    struct Watched {
        Name name;
        const TriggerRule* rule = nullptr;
        std::vector<i32> inputs;  // one for each of its condition's readings
    };

    struct Input {
        const Reading* reading = nullptr;
        double value = 0;
        std::vector<i32> readers;
    };

    std::vector<i32> read_inputs(const Facts& facts, bool all_changed);
    bool holds(const Watched& trigger);

    Name name_;
    std::vector<Watched> triggers_;
    std::vector<Input> inputs_;
    std::vector<double> values_;
    bool primed_ = false;
};

}  // namespace hs
