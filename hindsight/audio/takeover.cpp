// How a mixer takes over from another when the assets change. It is apart from the classes' own
// files because only `play --watch` needs it, and so a browser's program does not link it.
#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include "hindsight/audio/soundboard.hpp"
#include "hindsight/core/compare.hpp"

namespace hs {

// Synthesising every sound again would be most of the time of a reload.
Soundboard::Soundboard(const Assets& assets, Soundboard&& earlier, const Assets& its_assets)
    : jukebox_(assets), master_volume_(earlier.master_volume_), volumes_(earlier.volumes_) {
    for (const auto& [name, sound] : assets.sounds) {
        const i32 twin = its_assets.sounds.position_of(name);
        // Reels point at the earlier assets.
        const bool keeps = twin != NameIndex::absent && earlier.clips_[twin].reels.empty() &&
                           hash_of(object_of(sound)) == hash_of(object_of(its_assets.sounds[name]));
        clips_.push_back(keeps ? std::move(earlier.clips_[twin]) : make_clip(sound));
    }
    clips_.push_back(std::move(earlier.clips_.back()));
}

MusicPlace Jukebox::place() const {
    const auto deck = std::ranges::find(decks_, chosen_, &Deck::song);
    if (chosen_ == Command::nothing || deck == decks_.end()) return {};
    MusicPlace place =
        reels_[chosen_] ? MusicPlace{.frame = reels_[chosen_]->frame()} : deck->sequencer.place();
    place.song = assets_.songs.entry(chosen_).name;
    place.intensity = intensity_;
    return place;
}

void Jukebox::resume(const MusicPlace& place) {
    const i32 song = assets_.songs.position_of(Ref<Song>(place.song));
    if (song == NameIndex::absent) return;
    for (Deck& deck : decks_) deck.song = Command::nothing;
    choose(song, place.intensity);
    start_on_a_free_deck(0);
    if (reels_[song]) {
        reels_[song]->seek(place.frame);
    } else {
        decks_[0].sequencer.seek(place);
    }
}

MusicPlace Sequencer::place() const {
    return {.bar = bar_, .step = step_, .frames_to_wait = frames_to_wait_};
}

// The song may have become shorter, and then it is as if it had ended.
void Sequencer::seek(const MusicPlace& place) {
    bar_ = clamp(place.bar, 0, song_->length());
    if (bar_ == song_->length() && song_->settings.loop) bar_ = song_->loop_bar;
    step_ = clamp(place.step, 0, song_->settings.bar_steps() - 1);
    frames_to_wait_ = place.frames_to_wait;
    choose_tracks(place.intensity);
}

i32 Reel::frame() const { return place_.frames_decoded - place_.chunk_length + place_.chunk_used; }

void Reel::seek(i32 frame) {
    rewind();
    place_.frames_decoded = clamp(frame, 0, recording_->frames);
    if (decoder_ && place_.frames_decoded < recording_->frames)
        stb_vorbis_seek(decoder_.get(), place_.frames_decoded);
}

}  // namespace hs
