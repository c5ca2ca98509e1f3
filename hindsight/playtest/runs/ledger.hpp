// The file in which a playtest keeps each job's account as it ends, so that it can be resumed, and
// shards can be merged. It is a heading and then entries, each a document behind its length.
#pragma once

#include <map>

#include "hindsight/playtest/runs/jobs.hpp"

namespace hs {

// Accounts may be used together only if all but the shard is the same.
struct LedgerHeading {
    std::string game;
    BuildStamp build;
    PlaytestRequest request;
    i32 shard = 1;
    i32 shards = 1;

    bool deals(i32 job) const { return job % shards == shard - 1; }
};
HS_FIELDS(LedgerHeading, game, build, request, shard, shards);

using Accounts = std::map<i32, Account>;  // by job

struct Ledger {
    LedgerHeading heading;
    Accounts accounts;
};

// Keeps what the folder's ledger holds if it has this heading, and otherwise begins it afresh.
Result<Ledger> open_ledger(const std::string& folder, const LedgerHeading& heading);
Result<> add_to_ledger(const std::string& folder, i32 job, const Account& account);

// Every shard must be there, once, from the same playtest of this very game.
Result<Ledger> merge_ledgers(std::span<const std::string> folders, const Subject& subject);

}  // namespace hs
