// A mixer with its own assets, and takes of what it plays.
#pragma once

#include <string_view>

#include "hindsight/audio/mixer.hpp"
#include "tests/audio/measure.hpp"

namespace hs::test {

constexpr float tone_volume = 0.1F;

// A sine that holds for a second.
Sound tone(float pitch);

// Sounds named "0", "1" and so on.
Ref<Sound> number(i32 index);
Assets numbered(const std::vector<Sound>& sounds);

// Through the real baker.
Assets assets_of(std::string_view toml);
Assets assets_in(const std::string& content_folder);

// As a base it is made before the mixer, and outlives it.
struct OwnAssets {
    Assets assets;
};

struct Rig : OwnAssets, Mixer {
    explicit Rig(Assets given) : OwnAssets{std::move(given)}, Mixer(assets) {}
};

struct Take {
    std::vector<float> left;
    std::vector<float> right;

    void add(Mixer& mixer, i32 frames);
    void add_seconds(Mixer& mixer, float seconds) { add(mixer, to_int(seconds * sample_rate)); }
};

Take record(Mixer& mixer, float seconds = 0.1F);

}  // namespace hs::test
