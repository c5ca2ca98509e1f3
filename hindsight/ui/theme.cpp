#include "hindsight/ui/theme.hpp"

namespace hs {

void add_interface_sounds(Catalog<Sound>& sounds) {
    const auto add = [&](Ref<Sound> name, float volume, std::vector<float> semitones) {
        if (sounds.find(name)) return;
        const SoundLayer blip{.wave = Waveform::triangle,
                              .pitch = 587,
                              .arpeggio = std::move(semitones),
                              .arpeggio_step = 0.04F,
                              .hold = 0.02F,
                              .decay = name == Name("ui_move") ? 0.03F : 0.1F};
        sounds.add(name) = {.layers = {blip}, .volume = volume, .pitch_variation = 0};
    };
    add("ui_move", 0.12F, {7});
    add("ui_accept", 0.22F, {7, 12});
    add("ui_back", 0.18F, {0, -5});
}

}  // namespace hs
