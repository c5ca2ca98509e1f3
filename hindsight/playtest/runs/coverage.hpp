// Which content a run has met: entries that its state has named, cues that it has given, triggers
// that have fired and achievements that it has earned. It needs no game code.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "hindsight/playtest/runs/subject.hpp"

namespace hs {

class Coverage {
public:
    explicit Coverage(const Subject& subject);

    // Call after each tick. The state itself is read only a few times a second, or if `closely`.
    void observe(const Simulation& run, bool closely);

    // The catalogues whose entries can be seen to be met.
    const std::vector<Directory::Listing>& listings() const { return listings_; }

    // A bit for each entry of those, in order.
    Bytes met() const;
    static bool has(const Bytes& met, i32 entry);

private:
    bool holds_names(const Type& type);
    void walk(Object object);
    void walk_table(Object table);
    void note(TypeKey target, Name name);

    std::vector<Directory::Listing> listings_;
    std::unordered_map<const Type*, bool> holds_names_;
    std::unordered_set<u64> seen_;
};

}  // namespace hs
