// Hollow's replies, its solver, and its busiest scene up to its submission and as a whole frame.
#include "bench/scenes.hpp"
#include "bench/workloads.hpp"
#include "kits/adventure/src/adventure.hpp"
#include "kits/adventure/src/solver/check.hpp"
#include "kits/adventure/src/solver/solver.hpp"

namespace hs::bench {
namespace {

using adventure::Moment;

// In microseconds.
constexpr double reply_budget = 1000;
constexpr double solver_budget = 5'000'000;

// Each step types the walkthrough's next line. With typos, its first and last words are misspelt.
class Replying : public Trial {
public:
    Replying(const adventure::Model& model, std::vector<Moment> moments, bool typos)
        : model_(model), moments_(std::move(moments)) {
        for (Moment& moment : moments_) {
            if (typos) moment.line = moment.line.insert(1, "q") + "q";
        }
    }

    void step() override {
        Moment& moment = moments_.at(next_++);
        letters_ += obey(model_, moment.progress, moment.tale, moment.line).words().size();
    }
    u64 checksum() override { return letters_; }

private:
    const adventure::Model& model_;
    std::vector<Moment> moments_;
    std::size_t next_ = 0;
    u64 letters_ = 0;
};

class Solving : public Trial {
public:
    Solving(const adventure::Model& model, const std::vector<Moment>& moments) : model_(model) {
        for (const Moment& moment : moments)
            walkthrough_.push_back(position_of(model, moment.progress));
    }

    void step() override { positions_ = solve(model_, walkthrough_).value().positions; }
    u64 checksum() override { return static_cast<u64>(positions_); }

private:
    const adventure::Model& model_;
    std::vector<adventure::Position> walkthrough_;
    double positions_ = 0;
};

void time_the_story(Harness& harness) {
    const auto bundle = load_game("hollow", adventure::game("Hollow").definition());
    const adventure::Model& model = *bundle->content.as<adventure::Content>().model;
    std::vector<Moment> moments = walk_through(model, {});
    moments.pop_back();
    for (const bool typos : {false, true}) {
        harness.compare_with_budget(
            {"hollow", typos ? "reply_with_typos" : "reply", count(moments) - 1},
            {"hindsight", [&] { return std::make_unique<Replying>(model, moments, typos); }},
            reply_budget);
    }
    harness.compare_with_budget(
        {.workload = "hollow", .name = "solver", .warm_up_steps = 0, .rounds = 1},
        {"hindsight", [&] { return std::make_unique<Solving>(model, moments); }}, solver_budget);
}

// What costs is the post effects, so the busiest scene is the one with the most distortion.
i32 distortion_in(BotRun& run) {
    return round_to_int(100 *
                        run.game.run().facts().state.as<adventure::State>().veil.distortion.now);
}

}  // namespace

void hollow_scenes(Harness& harness) {
    time_the_story(harness);
    time_campaign(harness, {"hollow", adventure::game("Hollow").definition(), distortion_in});
}

}  // namespace hs::bench
