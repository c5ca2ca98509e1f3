// Turns real time into ticks. A freeze or slow motion changes when ticks run, never their length,
// so no frame rate or effect can change a run.
//
//     pacer.pass(seconds);
//     while (pacer.take_tick()) step();
//     render(pacer.lag());
#pragma once

#include "hindsight/core/types.hpp"

namespace hs {

class Pacer {
public:
    // After a longer gap, such as a hidden window, play goes on from where it was.
    static constexpr double most_ticks_a_frame = 8;
    static constexpr double slow_motion_rate = 0.3;

    void pass(double seconds);
    bool take_tick();

    // The part of a tick by which the picture should be behind the state, from 0 to 1.
    float lag() const;

    // Each for this many ticks' worth of real time.
    void freeze(i32 ticks);
    void slow(i32 ticks);

private:
    double owed_ = 1;
    double frozen_ = 0;
    double slowed_ = 0;
};

}  // namespace hs
