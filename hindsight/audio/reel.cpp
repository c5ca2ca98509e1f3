#include "hindsight/audio/reel.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <cstring>

namespace hs {
namespace {

// A Catmull-Rom curve between the middle two. A straight line would dull and roughen the treble.
float interpolate(const std::array<float, 4>& samples, float t) {
    const auto [before, from, to, after] = samples;
    const float cubic = 3 * (from - to) + after - before;
    const float quadratic = 2 * before - 5 * from + 4 * to - after;
    return from + t / 2 * (to - before + t * (quadratic + t * cubic));
}

void shift_in(std::array<float, 4>& samples, i16 sample) {
    samples = {samples[1], samples[2], samples[3], to_float(sample) / 32768};
}

}  // namespace

void Reel::Close::operator()(stb_vorbis* decoder) const { stb_vorbis_close(decoder); }

Reel::Reel(const Recording& recording) : recording_(&recording) { open(); }

void Reel::open() {
    is_waiting_ = !has_arrived();
    if (is_waiting_ || recording_->encoding != Recording::Encoding::vorbis) return;
    const Bytes& file = recording_->data;
    decoder_.reset(stb_vorbis_open_memory(file.data(), count(file), nullptr, nullptr));
}

void Reel::rewind() {
    seek_start();
    place_ = {};
}

Stereo Reel::next(float speed, Repeat repeat) {
    if (is_waiting_) open();
    if (is_waiting_) return {};
    const double step = static_cast<double>(speed) * recording_->rate / sample_rate;
    Stereo block;
    for (i32 i = 0; i < block_size; ++i) {
        for (; place_.between >= 1; place_.between -= 1) take_frame(repeat);
        block.left[i] = interpolate(place_.left, static_cast<float>(place_.between));
        block.right[i] = interpolate(place_.right, static_cast<float>(place_.between));
        place_.between += step;
    }
    return block;
}

void Reel::take_frame(Repeat repeat) {
    if (is_over()) return;
    if (place_.chunk_used == place_.chunk_length) refill(repeat);
    if (place_.chunk_length == 0) {
        shift_in(place_.left, 0);
        shift_in(place_.right, 0);
        ++place_.frames_past_end;
        return;
    }
    const i32 channels = recording_->channels;
    const i32 first = channels * place_.chunk_used++;
    shift_in(place_.left, chunk_[first]);
    shift_in(place_.right, chunk_[first + channels - 1]);
}

void Reel::refill(Repeat repeat) {
    i32 frames = decode_chunk();
    if (frames == 0 && repeat == Repeat::yes) {
        seek_start();
        frames = decode_chunk();
    }
    place_.frames_decoded += frames;
    place_.chunk_length = frames;
    place_.chunk_used = 0;
}

void Reel::seek_start() {
    if (decoder_) stb_vorbis_seek_start(decoder_.get());
    place_.frames_decoded = 0;
}

i32 Reel::decode_chunk() {
    const i32 channels = recording_->channels;
    const i32 frames = min(chunk_frames, recording_->frames - place_.frames_decoded);
    if (recording_->encoding == Recording::Encoding::pcm) {
        const std::size_t frame_bytes = channels * sizeof(i16);
        const u8* first = recording_->data.data() + place_.frames_decoded * frame_bytes;
        std::memcpy(chunk_.data(), first, frames * frame_bytes);
        return frames;
    }
    if (!decoder_) return 0;
    return stb_vorbis_get_samples_short_interleaved(decoder_.get(), channels, chunk_.data(),
                                                    frames * channels);
}

}  // namespace hs
