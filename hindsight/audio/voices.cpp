#include "hindsight/audio/voices.hpp"

#include <algorithm>

#include "hindsight/audio/synth.hpp"

namespace hs {
namespace {

constexpr i32 frames_per_tick = sample_rate / ticks_per_second;
constexpr float fade_seconds = 0.005F;

// Stolen voices are not counted against the limit, so they need places of their own.
constexpr i32 places = 2 * max_voices;

}  // namespace

Voices::Voices() { voices_.reserve(places); }

void Voices::start(const Note& note) {
    i32 sounding = 0;
    i32 alike = 0;
    Voice* oldest = nullptr;
    Voice* newest = nullptr;
    for (Voice& voice : voices_) {
        if (voice.stolen) continue;
        ++sounding;
        if (voice.note.clip != note.clip) continue;
        if (alike++ == 0) oldest = &voice;
        newest = &voice;
    }

    if (newest && newest->age < frames_per_tick) {
        // Copies that start together add up to a blast, so only the loudest is heard.
        if (note.volume > newest->note.volume) replace(*newest, note);
    } else if (oldest && alike >= note.clip->voices) {
        replace(*oldest, note);
    } else if (sounding < max_voices && count(voices_) < places) {
        voices_.push_back({note});
    }
}

void Voices::replace(Voice& voice, const Note& note) {
    if (voice.age == 0) {
        voice.note = note;
    } else if (count(voices_) < places) {
        voice.stolen = true;
        voices_.push_back({note});
    }
}

void Voices::add_to(std::span<float> stereo) {
    for (Voice& voice : voices_) voice.add_to(stereo);
    std::erase_if(voices_, [](const Voice& voice) { return voice.is_over(); });
}

void Voices::Voice::add_to(std::span<float> stereo) {
    // A quarter of a circle keeps the power the same from left to right.
    const float angle = (note.pan + 1) * pi / 4;
    const float left = note.volume * cos(angle);
    const float right = note.volume * sin(angle);
    const float fade_step = stolen ? 1 / (fade_seconds * sample_rate) : 0;
    const std::vector<float>& samples = note.clip->samples;

    for (std::size_t i = 0; i + 1 < stereo.size() && !is_over(); i += 2) {
        const auto index = static_cast<i32>(position);
        const auto between = static_cast<float>(position - index);
        const float sample = lerp(samples[index], samples[index + 1], between) * fade;
        stereo[i] += sample * left;
        stereo[i + 1] += sample * right;
        position += static_cast<double>(note.speed);
        fade -= fade_step;
    }
    age += count(stereo) / 2;
}

bool Voices::Voice::is_over() const {
    return fade <= 0 || position >= count(note.clip->samples) - 1;
}

}  // namespace hs
