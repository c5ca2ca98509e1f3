// Remembers what was written to it, for echoes. It allocates only when it is made.
//
//     const SampleBlock late = line.read(4800);
//     line.write(block);
#pragma once

#include <algorithm>

#include "hindsight/audio/block.hpp"

namespace hs {

class DelayLine {
public:
    explicit DelayLine(i32 longest_delay)
        : length_((longest_delay / block_size + 1) * block_size), samples_(length_ + block_size) {}

    void clear() { std::ranges::fill(samples_, 0.0F); }

    // `delay` is in samples before the next write, and at least a block.
    SampleBlock read(i32 delay) const {
        SampleBlock block;
        std::copy_n(&samples_[(next_ + length_ - delay) % length_], block_size, block.begin());
        return block;
    }

    void write(SampleBlock block) {
        // A tail that died away for ever would reach numbers too small to be worked on quickly.
        for (float& sample : block) sample += 1e-18F;
        std::ranges::copy(block, &samples_[next_]);
        if (next_ == 0) std::ranges::copy(block, &samples_[length_]);
        next_ = (next_ + block_size) % length_;
    }

private:
    i32 length_;
    std::vector<float> samples_;  // the first block is also after the last, so no read is split
    i32 next_ = 0;
};

}  // namespace hs
