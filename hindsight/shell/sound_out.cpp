#include "hindsight/shell/sound_out.hpp"

namespace hs {

SoundOut::SoundOut(const Assets& assets) : mixer_(assets) { look_for_device(); }

void SoundOut::look_for_device() {
    if (speaker_ && !speaker_->is_lost()) return;
    speaker_.reset();
    auto opened = Speaker::open(sample_rate, [this](std::span<float> out) { mixer_.mix(out); });
    if (!opened) {
        why_not_ = opened.error().message;
        return;
    }
    speaker_.emplace(std::move(*opened));
    name_ = speaker_->name();
    loss_reported_ = false;
}

std::optional<std::string> SoundOut::take_loss() {
    if (speaker_ && speaker_->is_lost()) look_for_device();
    if (speaker_ || std::exchange(loss_reported_, true)) return {};
    return why_not_;
}

}  // namespace hs
