// All that decides what can happen next is a row of small numbers, a `Position`. Conditions test
// them and effects assign them, which is what lets the solver reason about every position at once.
#pragma once

#include "hindsight/core/name_index.hpp"

namespace adventure {

using namespace hs;

constexpr i32 none = -1;

using Position = std::vector<u8>;

// The variables that every story has. The fate is 0 while play goes on, and then 1 + its number.
constexpr i32 room_variable = 0;
constexpr i32 time_variable = 1;
constexpr i32 fate_variable = 2;

// The values of an item's variable.
constexpr u8 unmoved = 0;
constexpr u8 carried = 1;
constexpr u8 gone = 2;
constexpr u8 lying_in(i32 room) { return static_cast<u8>(3 + room); }
constexpr i32 most_rooms = 250;

// The variables of one kind, which lie side by side.
struct Variables {
    i32 first = 0;
    std::vector<Name> names;
    NameIndex index;

    i32 find(Name name) const {
        const i32 found = index.find(name);
        return found == NameIndex::absent ? none : first + found;
    }
    bool holds(i32 variable) const { return variable >= first && variable < end(); }
    i32 end() const { return first + count(names); }
};

// A condition. The default, all of nothing, is true.
struct Test {
    enum class Op : u8 { all, any, negate, equal };

    Op op = Op::all;
    u8 value = 0;
    i32 variable = 0;
    std::vector<Test> parts;

    bool holds(const Position& at) const {
        if (op == Op::equal) return at[variable] == value;
        if (op == Op::negate) return !parts[0].holds(at);
        const bool decisive = op == Op::any;
        for (const Test& part : parts) {
            if (part.holds(at) == decisive) return decisive;
        }
        return !decisive;
    }
};

Test equals(i32 variable, i32 value);
Test negated(Test test);
Test both(Test a, Test b);
Test either(Test a, Test b);
inline Test never() { return {Test::Op::any}; }

struct Assignment {
    i32 variable = 0;
    u8 value = 0;
};

struct Effects {
    std::vector<Assignment> changes;
    std::vector<Name> cues;
    std::vector<Name> achievements;
    Name scene;
    i32 room = none;  // that it leads to
    bool deadly = false;

    void apply(Position& at) const {
        for (const Assignment& change : changes) at[change.variable] = change.value;
    }

    // That applying them would change nothing.
    Test are_done() const;
};

}  // namespace adventure
