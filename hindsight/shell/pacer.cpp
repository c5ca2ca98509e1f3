#include "hindsight/shell/pacer.hpp"

#include "hindsight/core/math.hpp"

namespace hs {
namespace {

// Uses up as much of `budget` as `time` covers, and gives how much that was.
double spend(double& budget, double time) {
    const double spent = min(budget, time);
    budget -= spent;
    return spent;
}

}  // namespace

void Pacer::pass(double seconds) {
    double time = clamp(seconds * ticks_per_second, 0.0, most_ticks_a_frame);
    time -= spend(frozen_, time);
    owed_ += time - spend(slowed_, time) * (1 - slow_motion_rate);
}

bool Pacer::take_tick() {
    if (frozen_ > 0 || owed_ < 1) return false;
    owed_ -= 1;
    return true;
}

float Pacer::lag() const { return static_cast<float>(max(1 - owed_, 0.0)); }

// With a whole tick owed the picture shows the moment of impact, and play resumes without a gap.
void Pacer::freeze(i32 ticks) {
    if (ticks <= 0) return;
    frozen_ = max(frozen_, static_cast<double>(ticks));
    owed_ = 1;
}

void Pacer::slow(i32 ticks) { slowed_ = max(slowed_, static_cast<double>(ticks)); }

}  // namespace hs
