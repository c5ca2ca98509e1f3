// Turns a sound's recipe into mono samples. They start and end in silence, have no DC, peak at the
// sound's `volume`, and are the same on every machine.
//
//     std::vector<float> samples = synthesize(assets.sounds["coin"]);
#pragma once

#include "hindsight/audio/block.hpp"
#include "hindsight/core/sound.hpp"

namespace hs {

std::vector<float> synthesize(const Sound& sound);

}  // namespace hs
