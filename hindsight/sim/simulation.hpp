// One run of a game. The same content, seed and actions give the same state on every platform.
//
//     Simulation run(rules, content, seed);
//     run.step(actions);
//     Snapshot before = run.snapshot();
#pragma once

#include <map>

#include "hindsight/sim/honours.hpp"
#include "hindsight/sim/remarks.hpp"
#include "hindsight/sim/rules.hpp"
#include "hindsight/sim/trigger_watch.hpp"

namespace hs {

// What the engine keeps beside a game's state.
struct World {
    i64 tick = 0;
    Rng rng;
    u64 last_id = 0;
    Map<Name, TriggerMemory> triggers;
};
HS_FIELDS(World, tick, rng, last_id, triggers);

// The durable part of a run, from which the game's `enter` rebuilds the rest.
struct Checkpoint {
    World world;
    Any progress;
};

// Everything that the future of a run depends on.
struct Snapshot {
    World world;
    Any state;
    Any actions;  // of the last tick, which tell a press from a hold
    std::optional<Checkpoint> checkpoint;

    static Snapshot blank(const Rules& rules) {
        return {{}, Any(*rules.state), Any(*rules.actions)};
    }
};

class Simulation {
public:
    // The rules and the content must outlive it.
    Simulation(const Rules& rules, Object content, u64 seed);
    Simulation(const Rules& rules, Object content, Snapshot snapshot)
        : rules_(&rules), content_(content), now_(std::move(snapshot)) {}

    void step(Object actions);

    // Changes the state between ticks, as a test or a tool might.
    void edit(const std::function<void(Object state)>& change);

    const Snapshot& snapshot() const { return now_; }
    void restore(const Snapshot& snapshot);
    void resume(const Checkpoint& checkpoint);

    // Stops the program, naming the field, if the state holds a NaN or an infinity.
    u64 hash() const;

    const Rules& rules() const { return *rules_; }
    Facts facts() const { return {now_.state.object(), content_}; }
    i64 tick() const { return now_.world.tick; }
    Outcome outcome() const;

    // Whether a save made now would only lead to defeat.
    bool doomed() const;

    // Those of the last step.
    std::span<const CueEvent> cues() const { return cues_; }
    const Earned& earned() const { return earned_; }
    const Remarks& remarks() const { return remarks_; }
    bool reached_checkpoint() const { return reached_checkpoint_; }

private:
    friend class TickBase;

    void run(const std::function<void(Simulation&)>& rule);
    void keep_checkpoint();
    void forget_last_step();

    const Rules* rules_;
    Object content_;
    Snapshot now_;
    std::vector<CueEvent> cues_;
    Earned earned_;
    Remarks remarks_;
    std::map<const void*, TriggerWatch> watches_;  // only looked up, so its order cannot matter
    bool restarting_ = false;
    bool reached_checkpoint_ = false;
};

}  // namespace hs
