// A run inside a worker, under observation. It beats the worker's pulse before anything that could
// crash or hang, so the same job, run again, can be stopped just short of its fault.
#pragma once

#include "hindsight/platform/workers.hpp"
#include "hindsight/playtest/bot.hpp"
#include "hindsight/playtest/referee.hpp"
#include "hindsight/playtest/runs/account.hpp"
#include "hindsight/playtest/runs/coverage.hpp"

namespace hs {

// Somewhere that a trial can go back to.
struct Moment {
    Snapshot snapshot;
    Referee referee;
};

class Trial {
public:
    enum class Taping : u8 { off, since_last_jump, since_last_milestone };

    Trial(const Subject& tested, Worker& worker);

    // A new game, or one at a checkpoint, just as `sim` would begin it.
    void begin(u64 seed, Name from = {});
    void jump(const Moment& moment);
    void begin(const Tape& tape, const Referee& watching);

    void step(Object actions);

    // Each stops early if the run is over.
    void play(Bot& bot, i64 ticks);
    void play(Object actions, i64 ticks);

    Bot bot(std::string_view name, u64 seed) const;
    i64 beat();
    void report(FaultKind kind, std::string message, i64 cause_beat);

    bool has_begun() const { return run_.has_value(); }
    const Simulation& run() const { return *run_; }
    Moment moment() const { return {run_->snapshot(), referee}; }
    bool is_over() const { return referee.is_over(*run_); }
    bool is_stuck() const { return referee.is_stuck(*run_); }
    Name level() const;

    // Notes how the run ended. What is played afterwards counts only as content met.
    void close_account();

    // Runs `work`, and gives the account with any failed assertion as its last fault.
    Account conduct(const std::function<void()>& work);

    // What has been taped, as a replay.
    Bytes tape() const;

    const Subject& subject;
    Referee referee;
    Account account;
    Taping taping = Taping::off;
    std::function<void()> on_beat;

private:
    void arrive();
    void restart_tape();
    void follow_stage();
    void tally();

    Worker& worker_;
    std::optional<Simulation> run_;
    Coverage coverage_;
    Name stage_;
    std::size_t visit_ = 0;
    bool is_closed_ = false;

    u64 seed_ = 0;
    std::optional<Moment> tape_start_;
    std::vector<Any> taped_;
};

// A list of the rules' `action_list` type.
Any list_of(const Rules& rules, std::span<const Any> actions);

// What a worker left: its own account, or else one of how it died.
Account account_of(const JobEnding& ending);

}  // namespace hs
