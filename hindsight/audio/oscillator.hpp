// The raw waves. Their corners are rounded off by polyBLEP, so high notes do not alias.
//
//     Oscillator oscillator(Waveform::saw, 0.5F, seed);
//     Block block = oscillator.next(440.0F / sample_rate);
#pragma once

#include "hindsight/core/sound.hpp"

namespace hs {

// Pitch and filters move once a block, which is too often to hear and keeps `pow` out of the loop.
constexpr i32 block_size = 64;
using Block = std::array<float, block_size>;

class Oscillator {
public:
    Oscillator(Waveform wave, float duty, u64 seed) : wave_(wave), duty_(duty), rng_(seed) {}

    // Samples that span a range of 2 around zero. `frequency` is in cycles a sample.
    Block next(float frequency);

private:
    Block noise(u32 phase, u32 step);

    Waveform wave_;
    float duty_;
    Rng rng_;
    u32 phase_ = 0;  // wraps once a cycle
    float noise_level_ = 0;
};

}  // namespace hs
