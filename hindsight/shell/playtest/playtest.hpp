// The `playtest` command: plays the jobs or merges shards, and then writes the report.
#pragma once

#include "hindsight/shell/playtest/variants.hpp"

namespace hs {

struct PlaytestOptions {
    PlaytestRequest request;
    std::string out;
    i32 jobs = core_count();
    std::string shard = "1/1";
    std::vector<std::string> merge;
    std::string people;
    std::vector<std::string>
        program;  // how this program was named, with the options that chose its content
};

// The result has `passed`, which is false if anything must be mended.
Result<Value> playtest(Variants& variants, const PlaytestOptions& options);

}  // namespace hs
