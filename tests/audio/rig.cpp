#include "tests/audio/rig.hpp"

#include "hindsight/core/pack.hpp"
#include "tests/support/baking.hpp"

namespace hs::test {

Sound tone(float pitch) {
    return {.layers = {{.wave = Waveform::sine, .pitch = pitch, .hold = 1}},
            .volume = tone_volume,
            .pitch_variation = 0};
}

Ref<Sound> number(i32 index) { return Ref<Sound>(Name::from(std::to_string(index))); }

Assets numbered(const std::vector<Sound>& sounds) {
    Assets assets;
    for (i32 i = 0; i < count(sounds); ++i) assets.sounds.add(number(i)) = sounds[i];
    return assets;
}

Assets assets_of(std::string_view toml) { return decode_pack(baked(toml)).value().assets; }

Assets assets_in(const std::string& content_folder) {
    return decode_pack(baked_folder(content_folder)).value().assets;
}

void Take::add(Mixer& mixer, i32 frames) {
    std::vector<float> stereo(2 * frames, NAN);
    mixer.mix(stereo);
    for (i32 i = 0; i < frames; ++i) {
        left.push_back(stereo[2 * i]);
        right.push_back(stereo[2 * i + 1]);
    }
}

Take record(Mixer& mixer, float seconds) {
    Take take;
    take.add_seconds(mixer, seconds);
    return take;
}

}  // namespace hs::test
