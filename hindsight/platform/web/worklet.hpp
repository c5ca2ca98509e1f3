// Sound in a browser. The program runs twice, in the page and in an AudioWorklet, and the two share
// no memory: the page posts messages, and the worklet obeys them between buffers.
#pragma once

#include <functional>
#include <span>

#include "hindsight/core/error.hpp"
#include "hindsight/core/types.hpp"

namespace hs::worklet {

// Whether this copy of the program is the worklet's.
bool is_here();

struct Performer {
    std::function<void(std::span<const u8> message)> obey;
    std::function<void(i32 number, Bytes file)> take_late_file;
    std::function<void(std::span<float> stereo)> mix;  // left and right samples in turn
};

// In the worklet, before `main` returns.
void perform(Performer performer);

// In the page. Opening takes a while, and nothing plays until the player's first gesture.
void open(i32 sample_rate);
Result<bool> is_playing();  // fails if a gesture is not all that it lacks
void post(std::span<const u8> message);

}  // namespace hs::worklet
