// Plays a game's sounds and music: a `Conductor` joined to a `Soundboard` in the same program. One
// thread may make requests while one other calls `mix`.
//
//     Mixer mixer(assets);
//     mixer.play("coin", {.pan = -0.5F});   // on the game's thread
//     mixer.mix(device_buffer);             // on the audio thread
//
// A sound only ever cuts off its own oldest play, when it is past its `voices`, and that one fades.
// Plays of one sound within a tick are heard once, as the loudest of them. While 64 voices are busy
// further plays are dropped. The output never passes -1 dB.
#pragma once

#include "hindsight/audio/conductor.hpp"
#include "hindsight/audio/soundboard.hpp"

namespace hs {

class Mixer : public Conductor {
public:
    // The assets must outlive it.
    explicit Mixer(const Assets& assets) : Conductor(assets), soundboard_(assets) {}
    explicit Mixer(Assets&&) = delete;

    // For when the assets change. Neither these nor the earlier mixer may be mixing meanwhile.
    Mixer(const Assets& assets, Mixer&& earlier, const Assets& its_assets)
        : Conductor(assets), soundboard_(assets, std::move(earlier.soundboard_), its_assets) {}
    MusicPlace music_place() { return soundboard_.jukebox().place(); }
    void resume_music(const MusicPlace& place) { soundboard_.jukebox().resume(place); }

    // Overwrites the buffer with left and right samples in turn, at `sample_rate`. It never locks
    // or allocates.
    void mix(std::span<float> stereo) {
        while (const auto command = next_command()) soundboard_.obey(*command);
        soundboard_.mix(stereo);
    }

private:
    Soundboard soundboard_;
};

}  // namespace hs
