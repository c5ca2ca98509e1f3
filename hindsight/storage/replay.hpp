// A timeline as a file. Playing it checks each tick against what was recorded, so it shows where
// another build or platform first goes its own way.
#pragma once

#include "hindsight/storage/save_codec.hpp"
#include "hindsight/storage/timeline.hpp"

namespace hs {

// What a replay is only good for. Saves outlive a change to either; replays may not.
struct BuildStamp {
    std::string code;
    std::string content;
};
HS_FIELDS(BuildStamp, code, content);

struct ReplayEnding {
    const Snapshot* snapshot = nullptr;  // none after a crash
    Value verdict;                       // what the recorder wants handed back
};

Bytes write_replay(const SaveCodec& codec, const BuildStamp& stamp, const Timeline& timeline,
                   const ReplayEnding& ending);

// A beginning and the actions that follow it, with nothing to check them against.
struct Tape {
    std::optional<Snapshot> start;
    u64 seed = 0;  // of a new game, if there is no `start`
    Any actions;   // the rules' `action_list`

    void cue_up(Simulation& run) const;
};

Bytes write_replay(const SaveCodec& codec, const BuildStamp& stamp, const Tape& tape,
                   const Value& verdict);

// A replay taken apart. Each tape begins at a keyframe, so they can be shown even if the game has
// changed a little.
struct Replay {
    Result<std::vector<Tape>> tapes;
    BuildStamp build;
    Value verdict;
};

Result<Replay> read_replay(const SaveCodec& codec, std::span<const u8> bytes);

// Plays it in `run`, calling `after_tick` after each, and gives back the verdict.
Result<Value> play_replay(const SaveCodec& codec, const BuildStamp& stamp,
                          std::span<const u8> bytes, Simulation& run,
                          const std::function<void()>& after_tick);

}  // namespace hs
