// The notes of a song that are sounding, with their echo and reverb. While 96 tones are sounding
// further notes are dropped. It allocates only when it is made.
#pragma once

#include "hindsight/audio/echo.hpp"
#include "hindsight/audio/reverb.hpp"
#include "hindsight/audio/tone.hpp"

namespace hs {

using TrackGains = std::array<float, max_tracks>;

class Band {
public:
    // Whose note it is.
    struct Player {
        i32 track = 0;
        const Instrument* instrument = nullptr;
        float pan = 0;
    };

    Band();

    // Falls silent at once.
    void reset(const SongSettings& settings);

    void play(const Player& player, const Stroke& stroke);
    Stereo next(const TrackGains& gains);

private:
    struct Voice {
        Tone tone;
        i32 track = 0;
        Gains pan;
    };

    void add_voice(const Player& player, const InstrumentLayer& layer, const Stroke& stroke);
    void slide(i32 track, u8 pitch);

    std::vector<Voice> voices_;
    u64 notes_played_ = 0;  // seeds the noise, so that no two drum beats are the same
    Echo echo_;
    Reverb reverb_;
};

}  // namespace hs
