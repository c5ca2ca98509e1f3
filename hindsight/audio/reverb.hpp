// A hall made of eight delays that feed each other. Whatever its time, it gives back about as much
// energy as it is given, apart from the bass and the top of the treble. It allocates only when it
// is made.
#pragma once

#include "hindsight/audio/delay_line.hpp"
#include "hindsight/audio/filter.hpp"

namespace hs {

class Reverb {
public:
    Reverb();

    // Forgets what it has heard. `seconds` is how long a sound takes to fall by 60 dB.
    void reset(float seconds);

    void add_to(Stereo& block, SampleBlock input);

private:
    struct Path {
        DelayLine line;
        i32 delay = 0;
        float gain = 0;
    };

    void diffuse(SampleBlock& input);

    Filter bass_cut_{Filter::Pass::high};
    std::vector<Path> diffusers_;
    std::vector<Path> paths_;
    float input_gain_ = 0;
};

}  // namespace hs
