// One layer of an instrument playing one note, or a chord as an arpeggio. It starts and ends in
// silence, and never allocates.
//
//     Tone tone(layer, {.chord = {{60}, 1}, .seconds = 0.5F}, seed);
//     while (!tone.is_over()) use(tone.next(1));
#pragma once

#include "hindsight/audio/filter.hpp"
#include "hindsight/audio/oscillator.hpp"
#include "hindsight/core/song.hpp"

namespace hs {

struct Chord {
    std::array<u8, max_chord> pitches{};
    i32 size = 0;
};

struct Stroke {
    Chord chord;
    float seconds = 0;
    Touch touch = Touch::normal;
};

// The factor of the amplitude.
float level_of(Touch touch);

class Tone {
public:
    // The layer must outlive it.
    Tone(const InstrumentLayer& layer, const Stroke& stroke, u64 seed);

    void slide_to(u8 pitch);

    // `gain` may change from block to block without a click.
    SampleBlock next(float gain);

    // Until it is silent.
    float seconds() const { return end_; }

    // Whether the note's written length has yet to run out.
    bool is_current() const { return age() < stroke_.seconds; }
    bool is_over() const { return blocks_ > 0 && age() >= end_; }
    const InstrumentLayer& layer() const { return *layer_; }

private:
    float age() const { return to_float(blocks_) * block_seconds; }
    float held_level(float time) const;
    float envelope() const;
    float note() const;
    float frequency() const;
    SampleBlock wave();
    void filter(SampleBlock& block);

    const InstrumentLayer* layer_;
    Stroke stroke_;
    float let_go_;  // these two are ages
    float end_;
    i32 blocks_ = 0;
    float level_ = 0;  // at the end of the last block

    float slide_ = 0;  // semitones from the pitch, when the last slide began
    float slide_age_ = 0;

    Oscillator oscillator_;
    Oscillator twin_;
    float twin_ratio_;
    Filter low_pass_;
    Filter high_pass_{Filter::Pass::high};
};

}  // namespace hs
