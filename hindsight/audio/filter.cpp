#include "hindsight/audio/filter.hpp"

#include "hindsight/core/math.hpp"

namespace hs {
namespace {

// In silence a state would sink to numbers too small to be worked on quickly.
float settled(float state) { return abs(state) < 1e-20F ? 0 : state; }

}  // namespace

void Filter::apply(std::span<float> samples, float cutoff) {
    const float damping = damping_;
    const float gain = sin(pi * cutoff) / cos(pi * cutoff);
    const float from_band = 1 / (1 + gain * (gain + damping));
    const float from_input = gain * from_band;

    // Copies can stay in registers, where members might be changed by a store to `samples`.
    float band_state = band_state_;
    float low_state = low_state_;
    for (float& sample : samples) {
        const float band = from_band * band_state + from_input * (sample - low_state);
        const float low = low_state + gain * band;
        band_state = 2 * band - band_state;
        low_state += 2 * gain * band;
        sample = pass_ == Pass::low ? low : sample - damping * band - low;
    }
    band_state_ = settled(band_state);
    low_state_ = settled(low_state);
}

}  // namespace hs
