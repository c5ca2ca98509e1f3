// A WAV or Ogg file as the baker leaves it in a pack: at the file's own rate, and still compressed
// if it is a long Ogg.
#pragma once

#include "hindsight/core/reflect.hpp"

namespace hs {

constexpr i32 lowest_recording_rate = 1000;
constexpr i32 highest_recording_rate = 768000;

struct Recording {
    enum class Encoding : u8 { pcm, vorbis };

    i32 rate = 0;  // frames a second
    i32 channels = 1;
    i32 frames = 0;
    Encoding encoding = Encoding::pcm;
    Bytes data;  // 16-bit samples with the channels in turn, or a whole Ogg file

    // Whether a page fetches the data once play has begun. Unless it says, an Ogg song does.
    std::optional<bool> late;

    double seconds() const { return static_cast<double>(frames) / rate; }

    bool is_long() const { return seconds() > 5; }

    // It is decoded as it plays, so that it costs nothing at start-up.
    bool is_streamed() const { return is_long() || late == true; }

    bool has_arrived() const { return !data.empty(); }
};
HS_ENUM(Recording::Encoding, pcm, vorbis);
HS_FIELDS(Recording, rate, channels, frames, encoding, data, late);

void validate(const Recording& recording, Validation& v);

}  // namespace hs
