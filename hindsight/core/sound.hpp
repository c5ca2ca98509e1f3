// A sound effect as a recipe, which a game synthesises when it starts. Times are in seconds, and
// pitches and cut-offs in Hz. A sound of one layer may give that layer's keys as its own:
//
//     [sounds.coin]
//     pitch = 988
//     arpeggio = [0, 5]
//     decay = 0.2
#pragma once

#include "hindsight/core/recording.hpp"

namespace hs {

constexpr float lowest_pitch = 10;
constexpr float highest_pitch = 20000;
constexpr float longest_stage = 10;
constexpr float widest_interval = 48;

enum class Waveform : u8 { square, saw, triangle, sine, noise };
HS_ENUM(Waveform, square, saw, triangle, sine, noise);

// One oscillator with its envelope and filters. A field that ends in `_to` is where its namesake
// has slid to when the layer ends.
struct SoundLayer {
    Waveform wave = Waveform::square;
    float duty = 0.5F;  // the part of a square wave's cycle that is high
    float volume = 1;

    float pitch = 440;  // for noise, about where its spectrum falls away
    std::optional<float> pitch_to;
    float vibrato = 0;  // semitones each way
    float vibrato_rate = 6;
    std::vector<float> arpeggio;  // semitones above `pitch`; the last note is held
    float arpeggio_step = 0.06F;

    float delay = 0;
    float attack = 0;
    float hold = 0.05F;
    float punch = 0;  // how much louder the hold starts than it ends: 1 is twice as loud
    float decay = 0.15F;

    std::optional<float> low_pass;
    std::optional<float> low_pass_to;
    std::optional<float> high_pass;
    std::optional<float> high_pass_to;
    std::optional<i32> bits;  // crushes the wave to this depth
};
HS_FIELDS(SoundLayer, wave, duty, volume, pitch, pitch_to, vibrato, vibrato_rate, arpeggio,
          arpeggio_step, delay, attack, hold, punch, decay, low_pass, low_pass_to, high_pass,
          high_pass_to, bits);

struct Sound {
    std::vector<SoundLayer> layers;
    float volume = 0.5F;            // the peak of all layers together, where 1 is full scale
    float pitch_variation = 0.05F;  // each play is higher or lower by up to this part
    i32 voices = 4;                 // how many plays may overlap

    // The baker puts a WAV or Ogg file here, in place of layers. `volume` then scales it.
    std::optional<Recording> recording;
};
HS_FIELDS(Sound, layers, volume, pitch_variation, voices, recording);

Type describe(Tag<Sound>);

void validate(const SoundLayer& layer, Validation& v);
void validate(const Sound& sound, Validation& v);

}  // namespace hs
