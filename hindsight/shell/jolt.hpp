// The screen's response to impacts: shake, kick and flash. It runs on real time, so it goes on
// through a freeze.
#pragma once

#include "hindsight/shell/effects.hpp"

namespace hs {

class Jolt {
public:
    void add(const Cue& cue, Vec2 toward);
    void pass(double seconds);

    Vec2 offset() const;
    Color flash() const { return flash_.faded(square(flash_left_)); }

private:
    float time_ = 0;
    float shake_ = 0;
    float shake_left_ = 0;  // these two fall from 1 to 0
    float flash_left_ = 0;
    float since_flash_ = 1;
    Color flash_ = transparent;
    Vec2 kick_;
};

}  // namespace hs
