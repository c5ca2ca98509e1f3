// Stands in for core/escape.cpp, as the browser's build has no exceptions. What the work had
// allocated is leaked, which happens only when a save fails its trial.
#include "hindsight/core/escape.hpp"

#include <csetjmp>
#include <utility>

#include "hindsight/core/id_scope.hpp"

namespace hs {
namespace {

std::jmp_buf* way_out = nullptr;

}  // namespace

bool runs_to_its_end(const std::function<void()>& work) {
    const IdScope ids;  // a jump leaves the rules' own scope open
    std::jmp_buf here;
    std::jmp_buf* const outer = std::exchange(way_out, &here);
    if (setjmp(here) != 0) {
        way_out = outer;
        return false;
    }
    work();
    way_out = outer;
    return true;
}

void escape() { std::longjmp(*way_out, 1); }

}  // namespace hs
