// A game with no window, which a test can fly by hand or give to a bot.
#pragma once

#include <gtest/gtest.h>

#include "hindsight/playtest/bot.hpp"
#include "hindsight/shell/sim.hpp"
#include "rules/rules.hpp"

namespace nexus {

// Whole campaigns would take many minutes under the sanitizers.
#ifdef HS_REFERENCE_BIN
constexpr bool is_optimised = false;
#else
constexpr bool is_optimised = true;
#endif

constexpr i32 seconds(i32 number) { return number * ticks_per_second; }

class Voyage : public Sim<Content, State, Actions, View> {
public:
    Voyage() : Sim(game()) {}

    const Progress& progress() const { return state().progress; }

    // The content, to patch. What was worked out from it stays until the next `begin` or `load`.
    Content& patch() { return const_cast<Content&>(content); }

    void begin(Name checkpoint, u64 seed = 1) {
        simulation().resume({{.rng = Rng(seed)}, *bundle().checkpoint(checkpoint.text()).value()});
    }

    void apply(auto rule) {
        const Actions idle;
        edit([&](State& s) {
            Tick t(simulation(), content, idle);
            rule(s, t);
        });
    }

    void order(const Command& command) { run(1, {.command = command}); }

    Bot hire(std::string_view skill, u64 seed = 1) const {
        return Bot::create(bundle().game.rules, skill, seed, bundle().game.screen.area()).value();
    }

    // Says whether `has_ended` came true in time.
    bool play(Bot& bot, i32 most_ticks, auto has_ended) {
        for (i32 i = 0; i < most_ticks && !has_ended(); ++i)
            simulation().step(bot.decide(simulation()));
        return has_ended();
    }

    bool play_out(Bot& bot, i32 most_ticks) {
        return play(bot, most_ticks, [&] { return simulation().outcome() != Outcome::running; });
    }

    // Without the trial drawing that a player's load has, which is most of its cost.
    testing::AssertionResult reload() {
        const u64 before = hash();
        SaveCodec codec = bundle().codec();
        codec.rehearse = [](const Simulation&) {};
        const auto loaded = codec.load(save());
        if (!loaded) return testing::AssertionFailure() << loaded.error().message;
        if (loaded->fell_back) return testing::AssertionFailure() << *loaded->fell_back;
        simulation().restore(loaded->snapshot);
        return testing::AssertionResult(hash() == before);
    }
};

}  // namespace nexus
