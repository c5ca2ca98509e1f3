// Repeats that go from side to side, each quieter and duller than the last. It allocates only when
// it is made.
#pragma once

#include "hindsight/audio/delay_line.hpp"
#include "hindsight/audio/filter.hpp"
#include "hindsight/core/song.hpp"

namespace hs {

class Echo {
public:
    // Forgets what it has heard. A delay that is too long is halved, which keeps it in time.
    void reset(float seconds, float feedback);

    void add_to(Stereo& block, const SampleBlock& input);

private:
    static constexpr i32 longest_delay = to_int(longest_echo * sample_rate);

    DelayLine left_{longest_delay};
    DelayLine right_{longest_delay};
    Filter dulling_{Filter::Pass::low};
    i32 delay_ = block_size;
    float feedback_ = 0;
};

}  // namespace hs
