// The raw waves. Their corners are rounded off by polyBLEP, so high notes do not alias.
//
//     Oscillator oscillator(Waveform::saw, 0.5F, seed);
//     SampleBlock block = oscillator.next(440.0F / sample_rate);
#pragma once

#include "hindsight/audio/block.hpp"
#include "hindsight/core/sound.hpp"

namespace hs {

class Oscillator {
public:
    Oscillator(Waveform wave, float duty, u64 seed) : wave_(wave), duty_(duty), rng_(seed) {}

    // Samples that span a range of 2 around zero. `frequency` is in cycles a sample.
    SampleBlock next(float frequency);

    void set_duty(float duty) { duty_ = duty; }

private:
    SampleBlock noise(u32 phase, u32 step);

    Waveform wave_;
    float duty_;
    Rng rng_;
    u32 phase_ = 0;  // wraps once a cycle
    float noise_level_ = 0;
};

// Rounds a wave to the steps of a converter with so few bits.
void crush(SampleBlock& block, i32 bits);

}  // namespace hs
