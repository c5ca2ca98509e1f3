#include "hindsight/sim/trigger_watch.hpp"

#include <numeric>

namespace hs {

TriggerWatch::TriggerWatch(Object catalog) {
    NameIndex known;
    for (i32 i = 0; i < catalog.count(); ++i) {
        Watched trigger{catalog.type->key(catalog.address, i), &catalog.item(i).as<TriggerRule>()};
        for (const Reading& reading : trigger.rule->when.readings) {
            if (known.find(reading.spelling) == NameIndex::absent) {
                known.add(reading.spelling, count(inputs_));
                inputs_.push_back({&reading});
            }
            trigger.inputs.push_back(known.find(reading.spelling));
            inputs_[trigger.inputs.back()].readers.push_back(i);
        }
        triggers_.push_back(std::move(trigger));
    }

    const Watched& first = triggers_.front();
    const std::string& path = first.rule->when.path;
    name_ = Name::from(path.substr(0, path.rfind("." + first.name.str() + ".when")));
}

std::vector<i32> TriggerWatch::update(const Facts& facts, TriggerMemory& memory, i64 tick) {
    const bool resumed = memory.last_fired < tick - 1;
    if (resumed) memory.holding = {};
    memory.last_fired = tick;

    std::vector<i32> fired;
    for (const i32 index : read_inputs(facts, !std::exchange(primed_, true) || resumed)) {
        const Watched& trigger = triggers_[index];
        if (memory.spent.contains(trigger.name)) continue;
        if (!holds(trigger)) {
            memory.holding.erase(trigger.name);
        } else if (!memory.holding.contains(trigger.name)) {
            (trigger.rule->once ? memory.spent : memory.holding)[trigger.name] = true;
            fired.push_back(index);
        }
    }
    return fired;
}

// Gives the triggers that need testing, rising.
std::vector<i32> TriggerWatch::read_inputs(const Facts& facts, bool all_changed) {
    std::vector<i32> stale;
    for (Input& input : inputs_) {
        const double value = input.reading->take(facts);
        if (std::exchange(input.value, value) == value || all_changed) continue;
        stale.insert(stale.end(), input.readers.begin(), input.readers.end());
    }
    if (all_changed) {
        stale.resize(triggers_.size());
        std::iota(stale.begin(), stale.end(), 0);
    }
    std::ranges::sort(stale);
    stale.erase(std::unique(stale.begin(), stale.end()), stale.end());
    return stale;
}

bool TriggerWatch::holds(const Watched& trigger) {
    values_.clear();
    for (const i32 input : trigger.inputs) values_.push_back(inputs_[input].value);
    return trigger.rule->when.holds(values_);
}

}  // namespace hs
