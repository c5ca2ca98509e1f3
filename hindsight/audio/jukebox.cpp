#include "hindsight/audio/jukebox.hpp"

namespace hs {
namespace {

constexpr float cross_fade_seconds = 1;

// For the quieter song, when a third is waiting for its deck.
constexpr float hurried_fade_seconds = 0.1F;

}  // namespace

Jukebox::Jukebox(const Assets& assets) : assets_(assets) {
    for (const auto& [name, song] : assets.songs) {
        std::unique_ptr<Reel>& reel = reels_.emplace_back();
        if (song.recording)
            reel = std::make_unique<Reel>(*assets.sounds[*song.recording].recording);
    }
}

void Jukebox::choose(i32 song, float intensity) {
    chosen_ = song;
    intensity_ = intensity;
}

void Jukebox::add_to(Stereo& block, float bus_level) {
    if (is_waiting_for_a_deck()) start_on_a_free_deck(bus_level);
    const Deck& quieter = *std::ranges::min_element(decks_, {}, &Deck::level);
    for (Deck& deck : decks_) {
        if (deck.is_free()) continue;
        const bool is_chosen = deck.song == chosen_;
        const bool hurried = is_waiting_for_a_deck() && &deck == &quieter;
        fade(deck.level, is_chosen ? 1 : 0, hurried ? hurried_fade_seconds : cross_fade_seconds);
        if (is_chosen) deck.intensity = intensity_;

        const float gain = gain_of(deck) * bus_level;
        add_ramped(block, next_block(deck), {deck.gain, deck.gain}, {gain, gain});
        deck.gain = gain;
        if (deck.level == 0) deck.song = Command::nothing;
    }
}

bool Jukebox::is_waiting_for_a_deck() const {
    return chosen_ != Command::nothing && std::ranges::count(decks_, chosen_, &Deck::song) == 0;
}

void Jukebox::start_on_a_free_deck(float bus_level) {
    const auto deck = std::ranges::find_if(decks_, &Deck::is_free);
    if (deck == decks_.end()) return;

    // Out of silence there is nothing to fade from, and the first beat should be heard.
    deck->level = std::ranges::all_of(decks_, &Deck::is_free) ? 1 : 0;
    deck->song = chosen_;
    deck->gain = gain_of(*deck) * bus_level;
    if (reels_[chosen_]) {
        reels_[chosen_]->rewind();
    } else {
        deck->sequencer.start(assets_.songs.entry(chosen_).value, assets_.instruments, intensity_);
    }
}

// The curve keeps the power of two songs about even as they cross.
float Jukebox::gain_of(const Deck& deck) const {
    const Song& song = assets_.songs.entry(deck.song).value;
    return song.gain * song.settings.volume * deck.level * (2 - deck.level);
}

Stereo Jukebox::next_block(Deck& deck) {
    if (!reels_[deck.song]) return deck.sequencer.next(deck.intensity);
    const bool loop = assets_.songs.entry(deck.song).value.settings.loop;
    return reels_[deck.song]->next(1, loop ? Repeat::yes : Repeat::no);
}

}  // namespace hs
