// The commands that every game has. Each gives the JSON object that it prints.
#pragma once

#include "hindsight/shell/bundle.hpp"

namespace hs {

struct RunOptions {
    std::optional<std::string> bot;  // empty for the game's best
    std::optional<u64> seed;
    std::optional<i64> ticks;
    i32 fps = 0;
    std::string screenshot;
};

// In a window, by a person or a bot.
Result<Value> play(const Bundle& bundle, const RunOptions& options);

// By a bot, with no window, as fast as it will go.
Result<Value> simulate(const Bundle& bundle, const RunOptions& options);

// Refuses anything that play would only warn of.
Result<Value> check(const Bundle& bundle);

// Says, once each, which names the game's code has used that the content lacks.
class MissingReporter {
public:
    void report(const Bundle& bundle, const Missing& missing);

private:
    std::size_t reported_ = 0;
};

}  // namespace hs
