// Plays a recording from its start at `sample_rate`, decoding it a little at a time. It allocates
// only when it opens the recording.
//
//     Reel reel(recording);
//     while (!reel.is_over()) use(reel.next(1, Repeat::no));
#pragma once

#include <memory>

#include "hindsight/audio/block.hpp"
#include "hindsight/core/recording.hpp"

struct stb_vorbis;

namespace hs {

enum class Repeat : u8 { no, yes };

class Reel {
public:
    // The recording must outlive it. One that cannot be decoded is silent, and over at once. One
    // with no data has not been downloaded yet: the reel is silent, and starts when it comes.
    explicit Reel(const Recording& recording);

    void rewind();
    void seek(i32 frame);
    i32 frame() const;  // the next one that it will play

    // A `speed` of 2 is an octave up. Mono comes out on both sides.
    Stereo next(float speed, Repeat repeat);

    bool is_over() const { return place_.frames_past_end >= count(place_.left); }

    bool has_arrived() const { return recording_->has_arrived(); }

    bool is_lent = false;  // to a `Playhead`

private:
    static constexpr i32 chunk_frames = 256;

    struct Place {
        i32 frames_decoded = 0;
        i32 chunk_length = 0;
        i32 chunk_used = 0;
        i32 frames_past_end = 0;
        std::array<float, 4> left{};  // the last four frames
        std::array<float, 4> right{};
        double between = 3;  // how far past the second of them; at first, far enough to fill them
    };

    struct Close {
        void operator()(stb_vorbis* decoder) const;
    };

    void open();
    void take_frame(Repeat repeat);
    void refill(Repeat repeat);
    void seek_start();
    i32 decode_chunk();

    const Recording* recording_;
    std::unique_ptr<stb_vorbis, Close> decoder_;
    std::array<i16, 2 * chunk_frames> chunk_{};
    Place place_;
    bool is_waiting_ = false;
};

}  // namespace hs
