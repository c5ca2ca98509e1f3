// Plays a game's sounds. One thread may call `play` while one other calls `mix`.
//
//     Mixer mixer(assets.sounds);
//     mixer.play("coin", {.pan = -0.5F});   // on the game's thread
//     mixer.mix(device_buffer);             // on the audio thread
//
// A sound only ever cuts off its own oldest play, when it is past its `voices`, and that one fades.
// Plays of one sound within a tick are heard once, as the loudest of them. While 64 voices are busy
// further plays are dropped. The output never passes -1 dB.
#pragma once

#include "hindsight/audio/handoff.hpp"
#include "hindsight/audio/limiter.hpp"
#include "hindsight/audio/synth.hpp"
#include "hindsight/audio/voices.hpp"
#include "hindsight/core/catalog.hpp"

namespace hs {

struct PlayOptions {
    float volume = 1;  // from 0 to 4
    float pan = 0;     // from -1, left, to 1, right
    float pitch = 1;   // from 1/8 to 8; 2 is an octave up and half as long
};

class Mixer {
public:
    // Synthesises every sound, and keeps no reference to the catalogue.
    explicit Mixer(const Catalog<Sound>& sounds);

    // False if there is no such sound, in which case a quiet blip stands in for it.
    bool play(Ref<Sound> name, PlayOptions options = {});

    // Overwrites the buffer with left and right samples in turn, at `sample_rate`. It never locks
    // or allocates.
    void mix(std::span<float> stereo);

private:
    struct Entry {
        Clip clip;  // the only part that the audio thread reads
        float pitch_variation = 0;
        u32 last_ticket = 0;
        float last_volume = 0;
    };

    void add(const Sound& sound);
    void send(Entry& entry, PlayOptions options);

    std::vector<Entry> entries_;  // the placeholder is the last
    NameIndex index_;
    Rng rng_{1};
    Handoff<Note, 1024> notes_;
    Voices voices_;
    Limiter limiter_;
};

}  // namespace hs
