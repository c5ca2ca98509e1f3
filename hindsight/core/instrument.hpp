// What a song's notes are played on. Times are in seconds, intervals in semitones, and pitches and
// cut-offs in Hz. An instrument of one layer may give that layer's keys as its own:
//
//     [instruments.flute]
//     wave = "triangle"
//     attack = 0.05
//     vibrato = 0.2
#pragma once

#include "hindsight/core/sound.hpp"

namespace hs {

struct InstrumentLayer {
    Waveform wave = Waveform::square;
    float duty = 0.5F;
    float duty_sweep = 0;  // how far the duty drifts each way
    float duty_rate = 0.5F;
    std::optional<i32> bits;
    float volume = 1;
    float pan = 0;

    float attack = 0;
    float decay = 0.2F;
    float sustain = 0.7F;  // at 0 a note rings for its whole decay, whatever its length
    float release = 0.05F;
    float gap = 0;  // a note is let go this much early, but is held for half its length at least

    std::optional<float> pitch;  // for drums, in place of the note's
    float transpose = 0;
    float detune = 0;  // the interval between two copies of the wave
    float drop = 0;    // how far above its pitch a note starts
    float drop_time = 0.08F;
    float vibrato = 0;
    float vibrato_rate = 5.5F;
    float vibrato_delay = 0.2F;
    float glide = 0.06F;      // how long a slide takes
    float arpeggio_rate = 0;  // above 0, a chord is one voice that plays this many notes a second

    std::optional<float> low_pass;
    float resonance = 0;
    float sweep = 0;  // octaves above `low_pass` at which the cut-off starts
    float sweep_time = 0.2F;
    std::optional<float> high_pass;

    float echo = 0;
    float reverb = 0;
};
HS_FIELDS(InstrumentLayer, wave, duty, duty_sweep, duty_rate, bits, volume, pan, attack, decay,
          sustain, release, gap, pitch, transpose, detune, drop, drop_time, vibrato, vibrato_rate,
          vibrato_delay, glide, arpeggio_rate, low_pass, resonance, sweep, sweep_time, high_pass,
          echo, reverb);

struct Instrument {
    std::vector<InstrumentLayer> layers;
};
HS_FIELDS(Instrument, layers);

Type describe(Tag<Instrument>);

void validate(const InstrumentLayer& layer, Validation& v);
void validate(const Instrument& instrument, Validation& v);

}  // namespace hs
