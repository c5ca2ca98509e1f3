#include "hindsight/audio/tone.hpp"

namespace hs {
namespace {

constexpr float pitch_of_a4 = 69;
constexpr float frequency_of_a4 = 440;

// Vibrato that arrives at once sounds like a siren.
constexpr float vibrato_swell_seconds = 0.25F;

float ratio(float semitones) { return pow(2, semitones / 12); }

// In cycles a sample.
float audible(float hertz) { return clamp(hertz, lowest_pitch, highest_pitch) / sample_rate; }

float at_least_a_ramp(float seconds) { return max(seconds, shortest_ramp); }

// From 1 down to 0 over `seconds`. A squared fall sounds like a natural one, yet comes to an end.
float falling(float time, float seconds) {
    return square(clamp(1 - time / at_least_a_ramp(seconds), 0.0F, 1.0F));
}

bool rings_out(const InstrumentLayer& layer) { return layer.sustain == 0; }

float time_held(const InstrumentLayer& layer, float seconds) {
    if (rings_out(layer)) return at_least_a_ramp(layer.attack) + at_least_a_ramp(layer.decay);
    return max(seconds - layer.gap, seconds / 2);
}

}  // namespace

float level_of(Touch touch) {
    if (touch == Touch::accent) return 1.4F;
    return touch == Touch::soft ? 0.5F : 1;
}

Tone::Tone(const InstrumentLayer& layer, const Stroke& stroke, u64 seed)
    : layer_(&layer),
      stroke_(stroke),
      let_go_(time_held(layer, stroke.seconds)),
      end_(let_go_ + (rings_out(layer) ? 0 : at_least_a_ramp(layer.release))),
      oscillator_(layer.wave, layer.duty, seed),
      twin_(layer.wave, layer.duty, ~seed),
      twin_ratio_(ratio(layer.detune / 2)),
      low_pass_(Filter::Pass::low, layer.resonance) {}

void Tone::slide_to(u8 pitch) {
    slide_ = note() - to_float(pitch);
    slide_age_ = age();
    stroke_.chord = {{pitch}, 1};
}

SampleBlock Tone::next(float gain) {
    SampleBlock raw = wave();
    filter(raw);
    ++blocks_;

    const float level = envelope() * layer_->volume * level_of(stroke_.touch) * gain;
    SampleBlock block{};
    add_ramped(block, raw, std::exchange(level_, level), level);
    return block;
}

float Tone::held_level(float time) const {
    const float attack = at_least_a_ramp(layer_->attack);
    if (time < attack) return time / attack;
    return lerp(layer_->sustain, 1, falling(time - attack, layer_->decay));
}

float Tone::envelope() const {
    return held_level(min(age(), let_go_)) * falling(age() - let_go_, layer_->release);
}

float Tone::note() const {
    const Chord& chord = stroke_.chord;
    const u8 pitch = chord.pitches[to_int(age() * layer_->arpeggio_rate) % chord.size];
    return to_float(pitch) + slide_ * falling(age() - slide_age_, layer_->glide);
}

// In Hz.
float Tone::frequency() const {
    const InstrumentLayer& layer = *layer_;
    float bend = layer.transpose + layer.drop * falling(age(), layer.drop_time);
    if (const float time = age() - layer.vibrato_delay; layer.vibrato != 0 && time > 0) {
        const float depth = layer.vibrato * min(time / vibrato_swell_seconds, 1.0F);
        bend += depth * sin(tau * layer.vibrato_rate * time);
    }
    if (layer.pitch) return *layer.pitch * ratio(bend);
    return frequency_of_a4 * ratio(note() - pitch_of_a4 + bend);
}

SampleBlock Tone::wave() {
    const InstrumentLayer& layer = *layer_;
    if (layer.duty_sweep > 0) {
        const float drift = layer.duty_sweep * sin(tau * layer.duty_rate * age());
        const float duty = clamp(layer.duty + drift, 0.02F, 0.98F);
        oscillator_.set_duty(duty);
        twin_.set_duty(duty);
    }
    const float hertz = frequency();
    SampleBlock block = oscillator_.next(audible(hertz / twin_ratio_));
    if (layer.detune != 0) {
        add(block, twin_.next(audible(hertz * twin_ratio_)), 1);
        for (float& sample : block) sample *= sqrt(0.5F);  // two have the power of one
    }
    if (layer.bits) crush(block, *layer.bits);
    return block;
}

void Tone::filter(SampleBlock& block) {
    const InstrumentLayer& layer = *layer_;
    if (layer.low_pass) {
        const float octaves = layer.sweep * falling(age(), layer.sweep_time);
        low_pass_.apply(block, audible(*layer.low_pass * pow(2, octaves)));
    }
    if (layer.high_pass) high_pass_.apply(block, audible(*layer.high_pass));
}

}  // namespace hs
