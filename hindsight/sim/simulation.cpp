#include "hindsight/sim/simulation.hpp"

#include <cfenv>

#include "hindsight/core/compare.hpp"
#include "hindsight/sim/table_storage.hpp"
#include "hindsight/sim/tick.hpp"

namespace hs {
namespace {

// A driver or library may switch the thread to flushing tiny numbers, or to another rounding,
// which a browser cannot do. Testing for it is far cheaper than resetting on every tick.
void restore_default_arithmetic() {
    const volatile float smallest_normal = FLT_MIN;
    const volatile float nudge = FLT_EPSILON / 8;
    const bool flushes = smallest_normal / 2 == 0;
    const bool rounds_to_nearest = 1 + nudge == 1 && 1 - nudge == 1;
    if (flushes || !rounds_to_nearest) std::fesetenv(FE_DFL_ENV);
}

}  // namespace

Simulation::Simulation(const Rules& rules, Object content, u64 seed)
    : rules_(&rules),
      content_(content),
      now_{{.rng = Rng(seed)}, Any(*rules.state), Any(*rules.actions)} {
    run(rules.start);
}

void Simulation::step(Object actions) {
    cues_.clear();
    take_actions(actions);
    run(rules_->update);
    if (std::exchange(restarting_, false)) {
        now_.state.reset();
        now_.world.triggers = {};
        watches_.clear();
        run(rules_->start);
    }
    ++now_.world.tick;
}

void Simulation::edit(const std::function<void(Object)>& change) {
    run([&](Simulation&) { change(now_.state.object()); });
}

void Simulation::run(const std::function<void(Simulation&)>& rule) {
    restore_default_arithmetic();
    const IdScope ids(now_.world.last_id);
    if (rule) rule(*this);
    settle_tables(now_.state.object());
}

void Simulation::take_actions(Object actions) {
    const Object kept = now_.actions.object();
    HS_ASSERT(actions.type == kept.type, "these are another game's actions");
    for (const Field& field : kept.type->fields) {
        if (is<Button>(field)) {
            const bool was_held = kept[field].as<Button>().held;
            const bool held = actions[field].as<Button>().held;
            kept[field].as<Button>() = {held, held && !was_held, was_held && !held};
        } else {
            field.type().copy(kept[field].address, actions[field].address);
        }
    }
}

void Simulation::restore(const Snapshot& snapshot) {
    now_ = snapshot;
    cues_.clear();
    watches_.clear();
}

u64 Simulation::hash() const {
    const auto broken = first_non_finite(now_.state.object());
    HS_ASSERT(!broken, "the state's " + *broken + " is not a finite number on tick " +
                           std::to_string(tick()));
    const std::array parts{hash_of(object_of(now_.world)), hash_of(now_.state.object()),
                           hash_of(now_.actions.object())};
    return hash_of(object_of(parts));
}

Outcome Simulation::outcome() const {
    return rules_->outcome ? rules_->outcome(facts()) : Outcome::running;
}

TickBase::TickBase(Simulation& simulation)
    : rng(simulation.now_.world.rng), number(simulation.tick()), simulation_(simulation) {}

void TickBase::cue(Ref<Cue> name, std::optional<Vec2> at, const CueOptions& options) {
    if (name) simulation_.cues_.push_back({name, at, options});
}

void TickBase::restart() { simulation_.restarting_ = true; }

std::vector<i32> TickBase::fired_triggers(Object catalog) {
    if (catalog.count() == 0) return {};
    TriggerWatch& watch = simulation_.watches_.try_emplace(catalog.address, catalog).first->second;
    return watch.update(simulation_.facts(), simulation_.now_.world.triggers[watch.name()], number);
}

}  // namespace hs
