// How one document is kept on a shelf: the newest under its key, and the two good ones before it
// under "key.1" and "key.2". A damaged file is never read, and never thrown away.
#pragma once

#include "hindsight/platform/shelf.hpp"

namespace hs {

struct Stored {
    std::optional<Bytes> bytes;  // nothing if it has never been written
    bool is_older = false;       // the newest is damaged, and this is the last good one
};

class Generations {
public:
    static constexpr i32 kept = 3;
    static std::vector<std::string> keys_of(const std::string& key);

    // `files` were read under `keys_of(key)`.
    Generations(std::string key, std::span<const Transaction::Found> files);

    // Fails if there are files and none is whole.
    Result<Stored> newest_good() const;

    // Changes whenever another document is written; zero if the newest is missing or damaged.
    u64 stamp() const { return stamp_.value_or(0); }

    // In an order that leaves the old document or the new one if they stop at any point.
    Result<std::vector<Transaction::Write>> replaced_by(Bytes bytes) const;
    std::vector<Transaction::Write> erased() const;

private:
    std::string key_;
    std::span<const Transaction::Found> files_;
    std::vector<const Bytes*> good_;  // newest first
    std::optional<u64> stamp_;
};

}  // namespace hs
