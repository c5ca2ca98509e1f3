// The game's side of the mixer, which turns names and wishes into commands. One thread may make
// requests while one other calls `next_command`.
//
//     conductor.play("coin", {.pan = -0.5F});
//     conductor.set_music("battle", {.intensity = danger});   // every tick
//     conductor.set_loops(engines);                           // every tick
//
// Lasting things are declared, not started and stopped, so they are right after a load. Declaring
// what is already so costs nothing.
#pragma once

#include <span>

#include "hindsight/audio/command.hpp"
#include "hindsight/audio/handoff.hpp"
#include "hindsight/core/assets.hpp"

namespace hs {

struct PlayOptions {
    float volume = 1;  // from 0 to 4
    float pan = 0;     // from -1, left, to 1, right
    float pitch = 1;   // from 1/8 to 8; 2 is an octave up and half as long
    Bus bus = Bus::effects;
    float duck = 0;  // from 0 to 60: the decibels by which music is lowered while the sound rings
};

struct MusicOptions {
    float intensity = 1;  // from 0 to 1; the song's tracks come and go with it
};

// A sound that repeats on the effects bus, such as a hum or an engine.
struct Loop {
    Ref<Sound> sound;
    float volume = 1;
    float pan = 0;
    float pitch = 1;
};

class Conductor {
public:
    explicit Conductor(const Assets& assets);

    // False if there is no such sound, in which case a quiet blip stands in for it.
    bool play(Ref<Sound> name, PlayOptions options = {});

    // Another song cross-fades in, and an empty name fades to silence. So does a name that is not a
    // song's, and then it gives false.
    bool set_music(Ref<Song> name, MusicOptions options = {});

    // Loops that are no longer listed fade out. Only the first 16 are heard, and those of one sound
    // are told apart by their order. False if a sound is missing.
    bool set_loops(std::span<const Loop> loops);

    // From 0 to 1, as a factor of the amplitude.
    void set_volume(Bus bus, float volume);
    void set_master_volume(float volume);

    std::optional<Command> next_command() { return commands_.pop(); }

private:
    struct Entry {
        float pitch_variation = 0;
        u32 last_ticket = 0;
        float last_volume = 0;
    };

    // If the queue is too full for a change, it goes with the next one.
    struct Setting {
        Command wanted;
        Command sent;
    };

    void send_play(i32 sound, PlayOptions options);
    void send_changes();
    void send(Setting& setting);

    std::vector<Entry> entries_;  // the placeholder is the last
    NameIndex sounds_;
    NameIndex songs_;
    Rng rng_{1};
    std::array<Setting, bus_count> volumes_;
    Setting master_volume_;
    Setting music_;
    std::array<Setting, max_loops> loops_;
    Handoff<Command, 1024> commands_;
};

}  // namespace hs
