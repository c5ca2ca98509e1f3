// Mixes 64 voices and the whole of one of Horde's songs, a second at a step.
#include "bench/workloads.hpp"
#include "hindsight/audio/mixer.hpp"
#include "hindsight/core/pack.hpp"
#include "hindsight/shell/embedded.hpp"

namespace hs::bench {
namespace {

constexpr i32 device_frames = 512;
constexpr double two_percent_of_a_second = 20000;  // microseconds

// Each sound outlasts a step, so that every voice is busy all the time.
Assets horde_with_long_sounds() {
    Assets assets = decode_pack(embedded().pack).value().assets;
    assets.sounds = {};
    for (i32 i = 0; i < max_voices; ++i) {
        const SoundLayer layer{.pitch = to_float(100 + 10 * i), .hold = 1.5F};
        const Ref<Sound> name(Name::from(std::to_string(i)));
        assets.sounds.add(name) = {.layers = {layer}, .volume = 0.05F, .voices = 1};
    }
    return assets;
}

class Mixing : public Trial {
public:
    Mixing(const Assets& assets, Ref<Song> song) : assets_(assets), mixer_(assets) {
        const bool found = mixer_.set_music(song);
        HS_ASSERT(found, "Horde has no song named " + song.str());
    }

    void step() override {
        for (const auto& [name, sound] : assets_.sounds) mixer_.play(name, {.duck = 3});
        for (i32 done = 0; done < sample_rate; done += device_frames) mixer_.mix(buffer_);
    }

    u64 checksum() override { return std::bit_cast<u32>(buffer_.back()); }

private:
    const Assets& assets_;
    Mixer mixer_;
    std::array<float, 2 * device_frames> buffer_{};
};

}  // namespace

void mixing(Harness& harness) {
    const Assets assets = horde_with_long_sounds();
    for (const Ref<Song> song : std::array<Ref<Song>, 2>{"battle", "boss"}) {
        const Side ours{"hindsight", [&] { return std::make_unique<Mixing>(assets, song); }};
        harness.compare_with_budget(
            {.workload = "mixing", .name = song.str(), .steps = 75, .rounds = 3}, ours,
            two_percent_of_a_second);
    }
}

}  // namespace hs::bench
