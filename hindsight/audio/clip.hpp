// A sound that is ready to play: samples in memory, or reels that decode a long recording.
#pragma once

#include "hindsight/audio/reel.hpp"
#include "hindsight/core/sound.hpp"

namespace hs {

// The frames that a loop goes round. The last `blend` of them fade into those before `start`.
struct Lap {
    i32 start = 0;
    i32 end = 0;
    i32 blend = 0;
};

struct Clip {
    // Silence after the last frame, longer than one block at the highest pitch.
    static constexpr i32 padding = 16 * block_size;

    std::vector<float> left;
    std::vector<float> right;  // empty in mono
    Lap lap;
    std::vector<Reel> reels;  // in place of the above: one for each voice

    float gain = 1;
    i32 voices = 1;

    i32 frames() const { return count(left) - padding; }
};

// A long recording must outlive its clip.
Clip make_clip(const Sound& sound);

}  // namespace hs
