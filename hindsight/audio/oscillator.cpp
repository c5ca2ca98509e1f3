#include "hindsight/audio/oscillator.hpp"

#include <cmath>

namespace hs {
namespace {

constexpr float highest_frequency = 0.45F;
constexpr u32 half_cycle = 1U << 31;
constexpr u32 quarter_cycle = 1U << 30;

u32 to_phase(float cycles) { return static_cast<u32>(cycles * 0x1p32F); }

// From -0.5 to 0.5, so that it is also the signed distance from the start of a cycle.
float to_cycles(u32 phase) { return static_cast<float>(static_cast<i32>(phase)) * 0x1p-32F; }

// 1 at an edge, falling to 0 a sample away. `period` is in samples.
float nearness(float cycles_past, float period) {
    const float left = 1 - abs(cycles_past) * period;
    return (left + abs(left)) / 2;
}

// What rounds off a jump from -1 to 1 at phase zero.
float blep(u32 phase, float period) {
    const float cycles_past = to_cycles(phase);
    return -std::copysign(square(nearness(cycles_past, period)), cycles_past);
}

// What rounds off a corner at phase zero, where the slope grows by one a cycle.
float blamp(u32 phase, float period) {
    const float near = nearness(to_cycles(phase), period);
    return near * near * near / (6 * period);
}

float saw(u32 phase, float period) {
    return 2 * to_cycles(phase) - blep(phase + half_cycle, period);
}

// The difference of two saws is a pulse, and has no DC whatever its width.
float pulse(u32 phase, u32 width, float period) {
    return saw(phase + half_cycle - width, period) - saw(phase + half_cycle, period);
}

float sharp_triangle(u32 phase) { return 4 * abs(to_cycles(phase + quarter_cycle)) - 1; }

float triangle(u32 phase, float period) {
    const float trough = blamp(phase + quarter_cycle, period);
    const float crest = blamp(phase - quarter_cycle, period);
    return sharp_triangle(phase) + 8 * (trough - crest);
}

// A polynomial bends the triangle into a sine, to within -80 dB, several times faster than `sin`.
float sine(u32 phase) {
    const float x = sharp_triangle(phase);
    return x * (1.5703200F + x * x * (-0.6421132F + x * x * 0.0718609F));
}

// The shapes have no branches, so compilers turn this loop into vector code.
SampleBlock sample(u32 phase, u32 step, auto shape) {
    SampleBlock block;
    for (u32 i = 0; i < block_size; ++i) block[i] = shape(phase + i * step);
    return block;
}

}  // namespace

SampleBlock Oscillator::next(float frequency) {
    const u32 step = to_phase(min(frequency, highest_frequency));
    const float period = 1 / to_cycles(step);
    const u32 width = to_phase(duty_);
    const u32 start = std::exchange(phase_, phase_ + block_size * step);
    switch (wave_) {
        case Waveform::square:
            return sample(start, step, [=](u32 at) { return pulse(at, width, period); });
        case Waveform::saw: return sample(start, step, [=](u32 at) { return saw(at, period); });
        case Waveform::triangle:
            return sample(start, step, [=](u32 at) { return triangle(at, period); });
        case Waveform::sine: return sample(start, step, [](u32 at) { return sine(at); });
        case Waveform::noise: break;
    }
    return noise(start, step);
}

// A new level twice a cycle gives the rough, pitched noise of early consoles.
SampleBlock Oscillator::noise(u32 phase, u32 step) {
    SampleBlock block;
    for (float& out : block) {
        if (phase % half_cycle < step) noise_level_ = rng_.spread(1);
        out = noise_level_;
        phase += step;
    }
    return block;
}

void crush(SampleBlock& block, i32 bits) {
    const float steps = to_float(1 << (bits - 1));
    for (float& sample : block) sample = to_float(round_to_int(sample * steps)) / steps;
}

}  // namespace hs
