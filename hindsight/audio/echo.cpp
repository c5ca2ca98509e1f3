#include "hindsight/audio/echo.hpp"

namespace hs {
namespace {

constexpr float cutoff = 4500.0F / sample_rate;

// Wide, but still heard in both ears.
constexpr Gains near_and_far{0.95F, 0.3F};

}  // namespace

void Echo::reset(float seconds, float feedback) {
    while (seconds > longest_echo) seconds /= 2;
    delay_ = clamp(round_to_int(seconds * sample_rate), block_size, longest_delay);
    feedback_ = feedback;
    left_.clear();
    right_.clear();
    dulling_ = Filter(Filter::Pass::low);
}

void Echo::add_to(Stereo& block, const SampleBlock& input) {
    const auto [near, far] = near_and_far;
    const SampleBlock left = left_.read(delay_);
    const SampleBlock right = right_.read(delay_);
    add(block.left, left, near);
    add(block.right, left, far);
    add(block.right, right, near);
    add(block.left, right, far);

    SampleBlock into_left = input;
    add(into_left, right, feedback_);
    dulling_.apply(into_left, cutoff);
    left_.write(into_left);

    SampleBlock into_right{};
    add(into_right, left, feedback_);
    right_.write(into_right);
}

}  // namespace hs
