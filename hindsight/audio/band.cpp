#include "hindsight/audio/band.hpp"

namespace hs {
namespace {

constexpr i32 max_tones = 96;

}  // namespace

Band::Band() { voices_.reserve(max_tones); }

void Band::reset(const SongSettings& settings) {
    voices_.clear();
    notes_played_ = 0;
    echo_.reset(settings.echo_beats * settings.beat_seconds(), settings.echo_feedback);
    reverb_.reset(settings.reverb_time);
}

void Band::play(const Player& player, const Stroke& stroke) {
    if (stroke.touch == Touch::slide) return slide(player.track, stroke.chord.pitches[0]);
    for (const InstrumentLayer& layer : player.instrument->layers) {
        if (layer.arpeggio_rate > 0) {
            add_voice(player, layer, stroke);
            continue;
        }
        for (i32 i = 0; i < stroke.chord.size; ++i) {
            const Chord one_note{{stroke.chord.pitches[i]}, 1};
            add_voice(player, layer, {one_note, stroke.seconds, stroke.touch});
        }
    }
}

void Band::add_voice(const Player& player, const InstrumentLayer& layer, const Stroke& stroke) {
    if (count(voices_) == max_tones) return;
    const Gains pan = panned(clamp(player.pan + layer.pan, -1.0F, 1.0F));
    voices_.push_back({Tone(layer, stroke, notes_played_++), player.track, pan});
}

void Band::slide(i32 track, u8 pitch) {
    for (Voice& voice : voices_) {
        if (voice.track == track && voice.tone.is_current()) voice.tone.slide_to(pitch);
    }
}

Stereo Band::next(const TrackGains& gains) {
    Stereo block;
    SampleBlock to_echo{};
    SampleBlock to_reverb{};
    for (Voice& voice : voices_) {
        const SampleBlock tone = voice.tone.next(gains[voice.track]);
        add(block.left, tone, voice.pan.left);
        add(block.right, tone, voice.pan.right);
        add(to_echo, tone, voice.tone.layer().echo);
        add(to_reverb, tone, voice.tone.layer().reverb);
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.tone.is_over(); });
    echo_.add_to(block, to_echo);
    reverb_.add_to(block, to_reverb);
    return block;
}

}  // namespace hs
