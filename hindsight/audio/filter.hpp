// A two-pole Butterworth filter in state-variable form, which stays stable while its cut-off
// sweeps.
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

    explicit Filter(Pass pass) : pass_(pass) {}

    // `cutoff` is in cycles a sample, and below one half.
    void apply(std::span<float> samples, float cutoff);

private:
    Pass pass_;
    float band_state_ = 0;
    float low_state_ = 0;
};

}  // namespace hs
