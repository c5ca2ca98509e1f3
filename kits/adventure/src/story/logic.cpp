#include "kits/adventure/src/story/logic.hpp"

namespace adventure {
namespace {

Test joined_by(Test::Op op, Test a, Test b) {
    Test all{op};
    for (Test* test : {&a, &b}) {
        if (test->op != op) {
            all.parts.push_back(std::move(*test));
            continue;
        }
        for (Test& part : test->parts) all.parts.push_back(std::move(part));
    }
    return all;
}

}  // namespace

Test equals(i32 variable, i32 value) { return {Test::Op::equal, static_cast<u8>(value), variable}; }

Test negated(Test test) {
    Test opposite{Test::Op::negate};
    opposite.parts.push_back(std::move(test));
    return opposite;
}

Test both(Test a, Test b) { return joined_by(Test::Op::all, std::move(a), std::move(b)); }
Test either(Test a, Test b) { return joined_by(Test::Op::any, std::move(a), std::move(b)); }

Test Effects::are_done() const {
    Test done;
    for (const Assignment& change : changes)
        done.parts.push_back(equals(change.variable, change.value));
    return done;
}

}  // namespace adventure
