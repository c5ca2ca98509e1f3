#include "hindsight/playtest/runs/soft_locks.hpp"

#include "hindsight/core/format.hpp"
#include "hindsight/sim/actions.hpp"

namespace hs {
namespace {

constexpr i32 second = ticks_per_second;
constexpr i32 rescues = 3;
constexpr i32 shaking_ticks = 5 * second;

// Long straight legs, which leave an area as no jitter would.
void wander(Trial& trial, Rng& rng) {
    const Any actions(*trial.subject.rules().actions);
    for (i32 legs = rng.range(1, 3); legs > 0; --legs) {
        const Stick push = Stick::toward(direction(tau * to_float(rng.below(8)) / 8));
        for (const Field& field : actions.object().type->fields) {
            if (is<Stick>(field)) actions.object()[field].as<Stick>() = push;
        }
        trial.play(actions.object(), rng.range(second, 12 * second));
    }
}

void mash(Trial& trial, Rng& rng) {
    Bot monkey = trial.bot("monkey", rng.next());
    trial.play(monkey, rng.range(second, 20 * second));
}

void wait(Trial& trial, Rng& rng) {
    trial.play(Any(*trial.subject.rules().actions).object(), rng.range(5 * second, 60 * second));
}

// Drops, sells, uses: whatever the game says may be done.
void send_commands(Trial& trial, Rng& rng) {
    const Rules& rules = trial.subject.rules();
    for (i32 left = rng.range(1, 4); left > 0; --left) {
        const Any legal = rules.commands(trial.run().facts());
        if (const i32 choices = legal.object().count(); choices > 0)
            trial.play(legal.object().item(rng.below(choices)), 1);
        trial.play(Any(*rules.actions).object(), rng.range(1, second / 2));
    }
}

// As after a patch that the save does not fit.
void return_to_checkpoint(Trial& trial, Rng& /*unused*/) {
    const std::optional<Checkpoint> checkpoint = trial.run().snapshot().checkpoint;
    if (!checkpoint) return;
    Simulation run = trial.run();
    trial.beat();
    run.resume(*checkpoint);
    trial.jump({run.snapshot(), {.last_progress = run.tick()}});
}

struct Disturbance {
    Name name;
    void (*cause)(Trial&, Rng&);
};

std::vector<Disturbance> disturbances_for(const Rules& rules) {
    std::vector<Disturbance> all{{"mashing the controls", mash}, {"waiting", wait}};
    if (std::ranges::any_of(rules.actions->fields, is<Stick>))
        all.insert(all.end(), 2, {"wandering off", wander});
    if (rules.commands) all.insert(all.end(), 2, {"stray commands", send_commands});
    if (rules.progress()) all.push_back({"going back to a checkpoint", return_to_checkpoint});
    return all;
}

// The start of each stage, and then the end.
std::vector<Moment> play_through(Trial& trial, u64 seed, i64 last_tick) {
    Bot expert = trial.bot("expert", seed);
    std::vector<Moment> moments{trial.moment()};
    while (!trial.is_over() && trial.run().tick() < last_tick) {
        trial.play(expert, 1);
        if (trial.referee.last_progress == trial.run().tick() && !trial.is_over())
            moments.push_back(trial.moment());
    }
    moments.push_back(trial.moment());
    return moments;
}

enum class Rescue : u8 { got_on, stuck, lost };

// Each try but the first begins with a shake, in case it is only the policy that is caught.
Rescue try_rescue(Trial& trial, const Moment& stuck, i32 attempt) {
    trial.jump(stuck);
    trial.referee.last_progress = trial.run().tick();
    Bot monkey = trial.bot("monkey", attempt);
    Bot expert = trial.bot("expert", attempt);
    const auto got_on = [&] { return trial.referee.reached.size() > stuck.referee.reached.size(); };
    trial.play(monkey, attempt * shaking_ticks);
    while (!trial.is_over() && !got_on()) trial.play(expert, 1);
    if (got_on() || trial.run().outcome() == Outcome::won) return Rescue::got_on;
    return trial.is_stuck() ? Rescue::stuck : Rescue::lost;
}

}  // namespace

bool can_search_for_locks(const Rules& rules) { return rules.expert && rules.milestone; }

void search_for_locks(Trial& trial, u64 seed, i64 last_tick) {
    trial.close_account();
    const std::vector<Moment> moments = play_through(trial, seed, last_tick);
    Rng rng(scramble(seed));
    const i32 stage = rng.below(count(moments) - 1);
    const i64 length = moments[stage + 1].snapshot.world.tick - moments[stage].snapshot.world.tick;
    trial.jump(moments[stage]);
    Bot expert = trial.bot("expert", seed);
    trial.play(expert, rng.below(static_cast<i32>(clamp<i64>(length, 1, INT32_MAX))));
    trial.jump(trial.moment());

    const std::vector<Disturbance> disturbances = disturbances_for(trial.subject.rules());
    const Disturbance& disturbance = rng.pick(disturbances);
    disturbance.cause(trial, rng);
    save_and_load(trial);
    hand_to_expert(trial, last_tick, disturbance.name);
}

// A save that gives the same hash needs no playing: the future would be the same too.
void save_and_load(Trial& trial) {
    const SaveCodec& codec = trial.subject.codec;
    const i64 cause = trial.beat();
    const u64 hash = trial.run().hash();
    const auto loaded = codec.load(codec.write(trial.run().snapshot(), {}));
    if (!loaded || loaded->fell_back) {
        const std::string why = loaded ? *loaded->fell_back : loaded.error().message;
        return trial.report(FaultKind::save, first_line(why), cause);
    }
    if (Simulation(*codec.rules, codec.content, loaded->snapshot).hash() != hash)
        trial.report(FaultKind::save, "it loads as a different state", cause);
}

void hand_to_expert(Trial& trial, i64 last_tick, Name disturbance) {
    const i64 cause = trial.beat();
    trial.referee.last_progress = trial.run().tick();
    Bot expert = trial.bot("expert", 0);
    trial.play(expert, last_tick - trial.run().tick());
    if (trial.is_stuck()) report_if_locked(trial, cause, disturbance);
}

void report_if_locked(Trial& trial, i64 cause_beat, Name disturbance) {
    const Moment stuck = trial.moment();
    for (i32 attempt = 0; attempt < rescues; ++attempt) {
        const Rescue rescue = try_rescue(trial, stuck, attempt);
        // Dying in a shake shows nothing, but a game that can still be lost is not yet locked.
        if (rescue == Rescue::got_on || (rescue == Rescue::lost && attempt == 0)) {
            ++trial.account.search.strayed;
            return;
        }
    }
    trial.jump(stuck);
    trial.report(FaultKind::soft_lock, stuck.referee.furthest.str(), cause_beat);
    trial.account.faults.back().disturbance = disturbance;
}

}  // namespace hs
