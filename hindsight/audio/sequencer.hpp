// Plays a written song, step by step. Notes and echoes ring on across the loop point, so it has no
// seam. It allocates only when it is made.
//
//     sequencer.start(song, assets.instruments, intensity);
//     Stereo block = sequencer.next(intensity);
#pragma once

#include "hindsight/audio/band.hpp"
#include "hindsight/audio/music_place.hpp"
#include "hindsight/core/catalog.hpp"

namespace hs {

class Sequencer {
public:
    // The song and the instruments must outlive the playing.
    void start(const Song& song, const Catalog<Instrument>& instruments, float intensity);

    // A new intensity takes effect at the next bar line.
    Stereo next(float intensity);

    MusicPlace place() const;
    void seek(const MusicPlace& place);  // just after `start`

private:
    struct Part {
        Band::Player player;
        bool is_heard = false;
        float level = 0;
    };

    void choose_tracks(float intensity);
    void play_step(float intensity);
    void play_track(i32 track);
    void advance();
    TrackGains move_gains();

    const Song* song_ = nullptr;
    std::array<Part, max_tracks> parts_;
    Band band_;

    i32 bar_ = 0;  // these three are of the next step
    i32 step_ = 0;
    double frames_to_wait_ = 0;

    float seconds_since_beat_ = 0;
    float dip_ = 0;  // of the tracks that pump
};

}  // namespace hs
