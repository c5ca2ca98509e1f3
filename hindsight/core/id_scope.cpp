#include "hindsight/core/id_scope.hpp"

#include <utility>

#include "hindsight/core/math.hpp"

namespace hs {
namespace {

thread_local u64* scoped_counter = nullptr;
thread_local u64 thread_counter = 0;

}  // namespace

IdScope::IdScope(u64& counter) : outer_(std::exchange(scoped_counter, &counter)) {}

IdScope::IdScope() : outer_(scoped_counter) {}

IdScope::~IdScope() { scoped_counter = outer_; }

u64 IdScope::next(u64 floor) {
    u64& counter = scoped_counter ? *scoped_counter : thread_counter;
    counter = max(counter, floor) + 1;
    return counter;
}

}  // namespace hs
