#include "hindsight/audio/sequencer.hpp"

namespace hs {
namespace {

constexpr float dip_seconds = 0.01F;

}  // namespace

void Sequencer::start(const Song& song, const Catalog<Instrument>& instruments, float intensity) {
    song_ = &song;
    for (i32 i = 0; i < count(song.tracks); ++i) {
        const Track& track = song.tracks[i];
        parts_[i] = {.player = {i, &instruments[track.instrument], track.mix.pan},
                     .level = track.mix.is_heard_at(intensity) ? 1.0F : 0.0F};
    }
    band_.reset(song.settings);
    bar_ = 0;
    step_ = 0;
    frames_to_wait_ = 0;
    dip_ = 0;
}

Stereo Sequencer::next(float intensity) {
    if (frames_to_wait_ <= 0 && bar_ < song_->length()) {
        play_step(intensity);
        advance();
    }
    frames_to_wait_ -= block_size;
    seconds_since_beat_ += block_seconds;
    return band_.next(move_gains());
}

void Sequencer::choose_tracks(float intensity) {
    for (i32 i = 0; i < count(song_->tracks); ++i) {
        parts_[i].is_heard = song_->tracks[i].mix.is_heard_at(intensity);
    }
}

void Sequencer::play_step(float intensity) {
    if (step_ == 0) choose_tracks(intensity);
    if (step_ % song_->settings.steps == 0) seconds_since_beat_ = 0;
    for (i32 i = 0; i < count(song_->tracks); ++i) {
        if (parts_[i].is_heard || parts_[i].level > 0) play_track(i);
    }
}

void Sequencer::play_track(i32 track) {
    const Bar& bar = song_->bars[song_->tracks[track].bars[bar_]];
    Stroke stroke;
    for (const SongNote& note : bar.notes) {
        if (note.step != step_ || stroke.chord.size == max_chord) continue;
        stroke.chord.pitches[stroke.chord.size++] = note.pitch;
        stroke.seconds = static_cast<float>(note.length * song_->settings.step_seconds());
        stroke.touch = note.touch;
    }
    if (stroke.chord.size > 0) band_.play(parts_[track].player, stroke);
}

void Sequencer::advance() {
    const SongSettings& settings = song_->settings;
    const auto swing = static_cast<double>(step_ % 2 == 0 ? settings.swing : -settings.swing);
    frames_to_wait_ += settings.step_seconds() * (1 + swing) * sample_rate;
    if (++step_ < settings.bar_steps()) return;
    step_ = 0;
    if (++bar_ == song_->length() && settings.loop) bar_ = song_->loop_bar;
}

// A track arrives within a beat, so that it answers the action, and takes a bar to leave.
TrackGains Sequencer::move_gains() {
    const float beat = song_->settings.beat_seconds();
    const float bar = beat * to_float(song_->settings.beats);
    fade(dip_, square(max(1 - seconds_since_beat_ / beat, 0.0F)), dip_seconds);

    TrackGains gains{};
    for (i32 i = 0; i < count(song_->tracks); ++i) {
        Part& part = parts_[i];
        const TrackMix& mix = song_->tracks[i].mix;
        fade(part.level, part.is_heard ? 1 : 0, part.is_heard ? beat : bar);
        gains[i] = part.level * mix.volume * (1 - mix.pump * dip_);
    }
    return gains;
}

}  // namespace hs
