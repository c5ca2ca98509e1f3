// Measurements of mono samples, which stand in for ears.
#pragma once

#include <span>

#include "hindsight/audio/synth.hpp"

namespace hs::test {

using Samples = std::span<const float>;

// From and to a time in seconds.
Samples between(Samples samples, float from, float to);

float peak(Samples samples);

// The largest difference between neighbours: a click, in a low note.
float largest_step(Samples samples);

// In Hz, from how often the samples cross zero upward.
float frequency(Samples samples);

// The amplitude of one frequency.
float strength(Samples samples, float hertz);

}  // namespace hs::test
