// The sounds that are playing, and the rules for which of them may. It belongs to the audio thread,
// and allocates only when it is made.
#pragma once

#include "hindsight/audio/command.hpp"
#include "hindsight/audio/playhead.hpp"

namespace hs {

constexpr i32 max_voices = 64;

using BusLevels = std::array<float, bus_count>;

class Voices {
public:
    Voices();

    // The clip must outlive the play.
    void start(Clip& clip, const Command& play);
    void add_to(Stereo& block, const BusLevels& levels);

    // In decibels: the most that any of them asks music to be lowered by.
    float deepest_duck() const;

private:
    struct Voice {
        Playhead playhead;
        Command play;
        Gains pan;
        Gains gains;  // at the end of the last block
        i64 age = 0;  // in frames of output
        float level = 1;
        bool stolen = false;

        void add_to(Stereo& block, float bus_level);
        bool is_over() const { return level == 0 || playhead.is_over(); }
    };

    bool add(Clip& clip, const Command& play);
    void replace(Voice& voice, Clip& clip, const Command& play);

    std::vector<Voice> voices_;  // oldest first
};

}  // namespace hs
