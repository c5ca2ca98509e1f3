#include "tools/audio_file.hpp"

#include <fmt/core.h>
#include <sndfile.hh>

#include "hindsight/audio/reel.hpp"
#include "hindsight/core/value.hpp"
#include "hindsight/platform/files.hpp"
#include "tools/loudness.hpp"

namespace hs {
namespace {

constexpr i32 excerpt_count = 16;

Result<SndfileHandle> open(const std::string& path) {
    SndfileHandle file(path);
    if (file.error() != SF_ERR_NO_ERROR) {
        return fail(fmt::format("it cannot be read as a sound: {}", file.strError()));
    }
    if (file.channels() > 2) {
        return fail(fmt::format("it has {} channels; make it mono or stereo", file.channels()));
    }
    if (file.samplerate() < lowest_recording_rate || file.samplerate() > highest_recording_rate) {
        return fail("its rate must be from 1,000 to 768,000 frames a second");
    }
    if (file.frames() == 0) return fail("it is empty");
    if (file.frames() > INT32_MAX) return fail("it is cut short, or too long");
    return file;
}

// Samples past full scale are clipped, and NaN is silence.
std::vector<float> read_samples(SndfileHandle& file, i64 frames) {
    std::vector<float> samples(frames * file.channels());
    samples.resize(file.readf(samples.data(), frames) * file.channels());
    for (float& sample : samples) sample = std::isnan(sample) ? 0 : clamp(sample, -1.0F, 1.0F);
    return samples;
}

Result<Recording> decoded(SndfileHandle& file, Recording recording) {
    const i64 sample_count = file.frames() * file.channels();
    if (2 * sample_count > max_file_bytes) return fail("its samples take more than 256 MB");
    const std::vector<float> samples = read_samples(file, file.frames());
    if (std::ssize(samples) < sample_count) return fail("it is damaged or cut short");

    recording.data.reserve(2 * samples.size());
    for (const float sample : samples) {
        const i32 whole = min(round_to_int(sample * 32768), INT16_MAX);
        recording.data.push_back(static_cast<u8>(whole));
        recording.data.push_back(static_cast<u8>(whole >> 8));
    }
    return recording;
}

Result<Recording> compressed(const std::string& path, Recording recording) {
    auto bytes = read_file(path);
    if (!bytes) return fail(bytes);
    recording.encoding = Recording::Encoding::vorbis;
    recording.data = std::move(*bytes);

    // A game has a smaller decoder than the baker's, so that one must take the file too.
    Reel reel(recording);
    reel.next(1, Repeat::no);
    if (reel.is_over()) return fail("a game cannot decode it; encode it again as Ogg Vorbis");
    return recording;
}

}  // namespace

Result<Recording> read_recording(const std::string& path) {
    auto file = open(path);
    if (!file) return fail(file);
    const Recording recording{.rate = file->samplerate(),
                              .channels = file->channels(),
                              .frames = static_cast<i32>(file->frames())};
    const bool is_ogg = (file->format() & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    return is_ogg && recording.is_long() ? compressed(path, recording) : decoded(*file, recording);
}

Result<double> estimate_loudness(const std::string& path) {
    auto file = open(path);
    if (!file) return fail(file);
    std::vector<float> stereo;
    for (i32 i = 0; i < excerpt_count; ++i) {
        file->seek(file->frames() * i / excerpt_count, SEEK_SET);
        for (const float sample : read_samples(*file, file->samplerate() / 3)) {
            stereo.push_back(sample);
            if (file->channels() == 1) stereo.push_back(sample);
        }
    }
    return loudness(stereo, file->samplerate());
}

}  // namespace hs
