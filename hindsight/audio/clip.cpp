#include "hindsight/audio/clip.hpp"

#include "hindsight/audio/synth.hpp"

namespace hs {
namespace {

// A recipe starts and ends in silence, so a loop goes round the hold of its first layer. A whole
// number of cycles lets the two ends blend without a dip.
std::optional<Lap> steady_lap(const SoundLayer& layer) {
    constexpr float blend = 0.02F;
    const float cycles = floor((layer.hold - 2 * blend) * layer.pitch);
    if (cycles / layer.pitch < 2 * blend) return {};

    const i32 start = to_int((layer.delay + layer.attack + 1.5F * blend) * sample_rate);
    return Lap{.start = start,
               .end = start + round_to_int(cycles / layer.pitch * sample_rate),
               .blend = to_int(blend * sample_rate)};
}

Clip synthesized(const Sound& sound) {
    Clip clip{.left = synthesize(sound)};
    clip.lap = steady_lap(sound.layers[0]).value_or(Lap{.end = count(clip.left)});
    return clip;
}

Clip resampled(const Recording& recording) {
    const i32 frames =
        max(1, static_cast<i32>(i64{recording.frames} * sample_rate / recording.rate));
    Clip clip{.lap = {.end = frames}};
    Reel reel(recording);
    while (count(clip.left) < frames) {
        const Stereo block = reel.next(1, Repeat::no);
        clip.left.insert(clip.left.end(), block.left.begin(), block.left.end());
        clip.right.insert(clip.right.end(), block.right.begin(), block.right.end());
    }
    clip.left.resize(frames);
    clip.right.resize(recording.channels == 2 ? frames : 0);
    return clip;
}

Clip streamed(const Recording& recording, i32 voices) {
    Clip clip;
    for (i32 i = 0; i < voices; ++i) clip.reels.emplace_back(recording);
    return clip;
}

Clip unpadded(const Sound& sound) {
    if (!sound.recording) return synthesized(sound);
    const Recording& recording = *sound.recording;
    Clip clip = recording.is_streamed() ? streamed(recording, sound.voices) : resampled(recording);
    clip.gain = sound.volume;
    return clip;
}

}  // namespace

Clip make_clip(const Sound& sound) {
    Clip clip = unpadded(sound);
    for (std::vector<float>* channel : {&clip.left, &clip.right}) {
        if (!channel->empty()) channel->resize(channel->size() + Clip::padding);
        channel->shrink_to_fit();
    }
    clip.voices = sound.voices;
    return clip;
}

}  // namespace hs
