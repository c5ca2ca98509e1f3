// Where table rows get their ids from.
#pragma once

#include "hindsight/core/types.hpp"

namespace hs {

// While it lives, rows added on this thread take their ids from `counter`. The engine opens one
// around a game's rules, which is why `table.add(row)` needs no other argument.
class IdScope {
public:
    explicit IdScope(u64& counter);
    IdScope();  // keeps the present counter, and goes back to it whatever was left open inside
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope();

    // A new id, above `floor`. With no scope open, as for a table on its own, the thread counts.
    static u64 next(u64 floor);

private:
    u64* outer_;
};

}  // namespace hs
