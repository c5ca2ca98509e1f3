// The sounds that are playing, and the rules for which of them may. It belongs to the audio thread,
// and allocates only when it is made.
#pragma once

#include <span>

#include "hindsight/core/types.hpp"

namespace hs {

constexpr i32 max_voices = 64;

// A sound that is ready to play.
struct Clip {
    std::vector<float> samples;
    i32 voices = 1;
};

// One play of a clip, which must outlive it.
struct Note {
    const Clip* clip = nullptr;
    float volume = 1;
    float pan = 0;
    float speed = 1;
};

class Voices {
public:
    Voices();

    void start(const Note& note);
    void add_to(std::span<float> stereo);

private:
    struct Voice {
        Note note;
        double position = 0;  // in the clip's samples
        i64 age = 0;          // in frames of output
        float fade = 1;
        bool stolen = false;

        void add_to(std::span<float> stereo);
        bool is_over() const;
    };

    void replace(Voice& voice, const Note& note);

    std::vector<Voice> voices_;  // oldest first
};

}  // namespace hs
