// A two-pole filter in state-variable form, which stays stable while its cut-off sweeps. Without
// resonance it is a Butterworth.
//
//     Filter filter(Filter::Pass::low);
//     filter.apply(block, 2000.0F / sample_rate);
#pragma once

#include <span>

#include "hindsight/core/types.hpp"

namespace hs {

class Filter {
public:
    enum class Pass : u8 { low, high };

    // At a `resonance` of 1 it rings 17 dB above the rest at its cut-off.
    explicit Filter(Pass pass, float resonance = 0)
        : pass_(pass), damping_(1.41421356F * (1 - 0.9F * resonance)) {}

    // `cutoff` is in cycles a sample, and below one half.
    void apply(std::span<float> samples, float cutoff);

private:
    Pass pass_;
    float damping_;
    float band_state_ = 0;
    float low_state_ = 0;
};

}  // namespace hs
