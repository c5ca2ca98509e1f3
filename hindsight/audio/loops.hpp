// The sounds that repeat, one to a slot. Each fades in and out, and glides to a new volume, pan or
// pitch. It belongs to the audio thread, and never allocates.
#pragma once

#include "hindsight/audio/command.hpp"
#include "hindsight/audio/playhead.hpp"

namespace hs {

class Loops {
public:
    // The clip must outlive the loop. Another sound in that slot fades out first.
    void set(Clip& clip, const Command& loop);
    void stop(i32 slot) { slots_[slot].wanted_clip = nullptr; }

    void add_to(Stereo& block, float bus_level);

private:
    struct Slot {
        Clip* wanted_clip = nullptr;
        Command wanted;

        std::optional<Playhead> playhead;
        Command now;
        float level = 0;
        Gains gains;  // at the end of the last block

        void start();
        void glide();
        void add_to(Stereo& block, float bus_level);
    };

    std::array<Slot, max_loops> slots_;
};

}  // namespace hs
