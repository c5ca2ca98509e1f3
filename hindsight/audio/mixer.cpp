#include "hindsight/audio/mixer.hpp"

namespace hs {
namespace {

// A falling tritone, which a finished game is unlikely to play.
Sound placeholder() {
    const SoundLayer blip{.wave = Waveform::sine,
                          .pitch = 1480,
                          .arpeggio = {0, -6},
                          .arpeggio_step = 0.05F,
                          .hold = 0.1F,
                          .decay = 0.02F};
    return {.layers = {blip}, .volume = 0.08F, .pitch_variation = 0, .voices = 1};
}

// Unlike `clamp` it turns NaN into `low`, since one NaN would silence the whole mix.
float bounded(float value, float low, float high) { return value > low ? min(value, high) : low; }

}  // namespace

Mixer::Mixer(const Catalog<Sound>& sounds) {
    for (const auto& [name, sound] : sounds) {
        index_.add(name, count(entries_));
        add(sound);
    }
    add(placeholder());
}

void Mixer::add(const Sound& sound) {
    entries_.push_back({{synthesize(sound), sound.voices}, sound.pitch_variation});
}

bool Mixer::play(Ref<Sound> name, PlayOptions options) {
    const i32 position = index_.find(name);
    const bool found = position != NameIndex::absent;
    send(found ? entries_[position] : entries_.back(), options);
    return found;
}

void Mixer::send(Entry& entry, PlayOptions options) {
    const float volume = bounded(options.volume, 0, 4);
    // `Voices` would drop such a twin too, but a thousand of them would first fill the queue.
    const float volume_waiting = notes_.is_waiting(entry.last_ticket) ? entry.last_volume : 0;
    if (volume <= volume_waiting) return;

    const float variation = 1 + rng_.spread(entry.pitch_variation);
    const Note note{.clip = &entry.clip,
                    .volume = volume,
                    .pan = bounded(options.pan, -1, 1),
                    .speed = bounded(options.pitch, 0.125F, 8) * variation};
    const u32 ticket = notes_.next_ticket();
    if (!notes_.push(note)) return;
    entry.last_ticket = ticket;
    entry.last_volume = volume;
}

void Mixer::mix(std::span<float> stereo) {
    while (const auto note = notes_.pop()) voices_.start(*note);
    std::ranges::fill(stereo, 0.0F);
    voices_.add_to(stereo);
    limiter_.apply(stereo);
}

}  // namespace hs
