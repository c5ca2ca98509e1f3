// A bot playing a game under a referee. Both ride in its saves, so a run that is split by a save
// and a load ends exactly as one that is not.
#pragma once

#include "hindsight/playtest/bot.hpp"
#include "hindsight/playtest/referee.hpp"
#include "hindsight/shell/bundle.hpp"
#include "hindsight/storage/playthrough.hpp"

namespace hs {

class BotRun {
public:
    // With an empty name, the game's best bot.
    static Result<BotRun> create(const Bundle& bundle, std::string_view bot, u64 seed);

    // With `keep_bot` the save's own bot takes over; otherwise only the same bot's memory does.
    void adopt(const Loaded& save, bool keep_bot);

    void step();
    bool is_over() const { return referee.is_over(game.run()); }
    Value report() const { return referee.report(game.run()); }

    Bytes save();

    Playthrough game;
    Referee referee;

private:
    BotRun(const Bundle& bundle, Bot bot, u64 seed);

    const Bundle* bundle_;
    Bot bot_;
};

}  // namespace hs
