#include "hindsight/core/escape.hpp"

namespace hs {
namespace {

struct Escape {};

}  // namespace

bool runs_to_its_end(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Escape&) {
        return false;
    }
}

void escape() { throw Escape{}; }

}  // namespace hs
