// A song as the baker leaves it in a pack: bars of notes for the game to synthesise, or the name of
// a recording. Each different bar is kept once, so a song takes a few KB. docs/audio.md gives the
// notation that songs are written in.
#pragma once

#include "hindsight/core/instrument.hpp"

namespace hs {

constexpr i32 max_tracks = 24;
constexpr i32 max_chord = 8;
constexpr float longest_echo = 1.3F;  // seconds

// A slide is not struck: it bends the note before it, whose length covers them both.
enum class Touch : u8 { normal, accent, soft, slide };

struct SongNote {
    u8 step = 0;    // from the start of its bar
    u8 length = 0;  // in steps; it may run on into later bars
    u8 pitch = 0;   // in semitones, with middle C at 60
    Touch touch = Touch::normal;

    auto operator<=>(const SongNote&) const = default;
};

// Notes on the same step are a chord.
struct Bar {
    std::vector<SongNote> notes;
};
Type describe(Tag<Bar>);

// How a track sits in the mix.
struct TrackMix {
    float volume = 1;
    float pan = 0;
    float pump = 0;  // how far it dips on each beat, to make room for a kick drum
    float from = 0;  // it is heard at intensities from here
    float until = 1;

    bool is_heard_at(float intensity) const { return intensity >= from && intensity <= until; }
};
HS_FIELDS(TrackMix, volume, pan, pump, from, until);

struct Track {
    Ref<Instrument> instrument;
    TrackMix mix;
    std::vector<i32> bars;  // a place in `Song::bars` for each bar of the song
};
HS_FIELDS(Track, instrument, mix, bars);

struct SongSettings {
    float volume = 1;  // 1 is the loudness that all songs are brought to
    bool loop = true;
    float tempo = 120;  // beats a minute
    i32 beats = 4;      // in a bar
    i32 steps = 4;      // in a beat
    float swing = 0;    // the part of a step by which every second one is late
    float echo_beats = 0.75F;
    float echo_feedback = 0.4F;
    float reverb_time = 1.8F;  // seconds to die away

    i32 bar_steps() const { return beats * steps; }
    float beat_seconds() const { return 60 / tempo; }
    double step_seconds() const { return 60 / static_cast<double>(tempo) / steps; }
};
HS_FIELDS(SongSettings, volume, loop, tempo, beats, steps, swing, echo_beats, echo_feedback,
          reverb_time);

struct Song {
    SongSettings settings;
    float gain = 1;  // brings it to the common loudness

    std::optional<Ref<Sound>> recording;  // in place of all below
    std::vector<Bar> bars;
    std::vector<Track> tracks;
    i32 loop_bar = 0;  // where it goes on from after its last bar
    i32 sections = 0;  // how many different ones are played

    i32 length() const { return tracks.empty() ? 0 : count(tracks[0].bars); }
    double seconds_before(i32 bar) const {
        return settings.step_seconds() * settings.bar_steps() * bar;
    }
};
HS_FIELDS(Song, settings, gain, recording, bars, tracks, loop_bar, sections);

void validate(const TrackMix& mix, Validation& v);
void validate(const SongSettings& settings, Validation& v);
void validate(const Song& song, Validation& v);

}  // namespace hs
