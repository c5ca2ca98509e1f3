// Plays the chosen song, written or recorded, and cross-fades when the choice changes. A song that
// is chosen again while it is still fading out carries on from where it is. It belongs to the audio
// thread, and allocates only when it is made.
#pragma once

#include "hindsight/audio/command.hpp"
#include "hindsight/audio/reel.hpp"
#include "hindsight/audio/sequencer.hpp"
#include "hindsight/core/assets.hpp"

namespace hs {

class Jukebox {
public:
    // The assets must outlive it.
    explicit Jukebox(const Assets& assets);

    // `song` is a place in the catalogue, or `Command::nothing`.
    void choose(i32 song, float intensity);
    void add_to(Stereo& block, float bus_level);

    // Resuming cuts off whatever is playing, unless there is no such song.
    MusicPlace place() const;
    void resume(const MusicPlace& place);

private:
    struct Deck {
        i32 song = Command::nothing;
        Sequencer sequencer;
        float intensity = 1;
        float level = 0;
        float gain = 0;  // at the end of the last block

        bool is_free() const { return song == Command::nothing; }
    };

    bool is_waiting_for_a_deck() const;
    void start_on_a_free_deck(float bus_level);
    float gain_of(const Deck& deck) const;
    Stereo next_block(Deck& deck);

    const Assets& assets_;
    std::vector<std::unique_ptr<Reel>> reels_;  // for each song; null for a written one
    std::array<Deck, 2> decks_;
    i32 chosen_ = Command::nothing;
    float intensity_ = 1;
};

}  // namespace hs
