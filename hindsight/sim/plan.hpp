// A behaviour written as content, which can be saved half-way. State holds only a `Cursor`.
//
//     [plans.swoop]
//     steps = [
//       { name = "watch", do = "Lurk", sight = 90 },
//       { name = "windup", ticks = 20 },
//       { name = "strike", do = "Dive", speed = 2.5, ticks = 90, then = "watch", else = "windup" },
//     ]
//
// A step ends when its verb's `act` returns true, and goes to `then` or the next step; or when its
// `ticks` run out, and goes to `else` if it has one. One step runs each tick, so no plan can hang.
#pragma once

#include "hindsight/core/name_index.hpp"
#include "hindsight/sim/verb.hpp"

namespace hs {

// The verb of a step that has none.
struct Wait {};
HS_FIELDS(Wait);
constexpr bool act(Wait /*unused*/, auto&&... /*unused*/) { return false; }

// Start a plan, or interrupt one, by assigning: `bat.mind = {"flee"}`.
template <class Plan>
struct Cursor {
    Ref<Plan> plan;
    Name step;        // empty until the plan begins
    i32 elapsed = 0;  // ticks spent in this step before the present one
    bool done = false;

    friend bool operator==(const Cursor&, const Cursor&) = default;
};

// A patch may remove the step that a save was in. Only a plan that loops can simply begin again.
template <class Plan>
void validate(const Cursor<Plan>& cursor, Validation& v) {
    const Plan* plan = v.find(cursor.plan);
    if (!plan || !cursor.step || plan->steps.find(cursor.step) != NameIndex::absent) return;
    v.require(plan->steps.loops(), "step",
              "is '" + cursor.step.str() + "', which the plan no longer has");
}

template <class Plan>
Type describe(Tag<Cursor<Plan>> /*unused*/) {
    RecordOf<Cursor<Plan>> cursor("Cursor");
    cursor.add("plan", cursor.sample.plan).add("step", cursor.sample.step);
    return cursor.add("elapsed", cursor.sample.elapsed).add("done", cursor.sample.done).type;
}

// A plan without its verbs.
class Steps {
public:
    struct Step {
        Name name;      // an unnamed step is named after the last named one: "strike+1"
        i32 ticks = 0;  // 0 for no limit
        i32 when_done = 0;
        i32 when_out_of_time = 0;
    };

    // `verbs` is a list with one `Verb` for each step.
    void read(const Value& plan, Object verbs, Reader& reader);

    i32 size() const { return count(steps_); }
    const Step& operator[](i32 index) const { return steps_[index]; }
    i32 find(Name step) const { return index_.find(step); }
    bool loops() const;  // no step leads to the end

private:
    void read_names(const std::vector<Value>& steps, Reader& reader);
    void read_step(Value step, i32 index, Object verb, Reader& reader);
    i32 read_target(const Value& target, i32 otherwise, Reader& reader) const;

    std::vector<Step> steps_;
    NameIndex index_;
};

template <class... Verbs>
struct Plan {
    Steps steps;
    std::vector<Verb<Wait, Verbs...>> verbs;

    // Runs one tick, and says whether the plan has ended. `arguments` go to `act`.
    bool follow(Cursor<Plan>& cursor, auto&&... arguments) const {
        if (cursor.done) return true;
        i32 index = steps.find(cursor.step);
        if (index == NameIndex::absent) enter(cursor, index = 0);

        const Cursor<Plan> before = cursor;
        const bool finished = verbs[index].template perform<bool>(arguments...);
        if (cursor != before) return false;  // the verb interrupted its own plan

        const Steps::Step& step = steps[index];
        ++cursor.elapsed;
        if (finished) {
            enter(cursor, step.when_done);
        } else if (step.ticks > 0 && cursor.elapsed >= step.ticks) {
            enter(cursor, step.when_out_of_time);
        }
        return cursor.done;
    }

private:
    void enter(Cursor<Plan>& cursor, i32 index) const {
        cursor.elapsed = 0;
        cursor.done = index == steps.size();
        cursor.step = cursor.done ? Name() : steps[index].name;
    }
};

template <class... Verbs>
Type describe(Tag<Plan<Verbs...>> /*unused*/) {
    Type type = basic_type<Plan<Verbs...>>(Kind::record, "Plan");
    type.read = [](const Value& value, void* at, Reader& reader) {
        auto& plan = *static_cast<Plan<Verbs...>*>(at);
        plan.steps.read(value, object_of(plan.verbs), reader);
    };
    return type;
}

}  // namespace hs
