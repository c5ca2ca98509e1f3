#include "hindsight/shell/jolt.hpp"

namespace hs {
namespace {

constexpr float shake_seconds = 0.28F;
constexpr float flash_seconds = 0.3F;
constexpr float kick_half_life = 0.03F;
// More than three full-screen flashes a second can bring on a seizure.
constexpr float seconds_between_flashes = 1.0F / 3;

// Two waves that never line up: smooth, but with no rhythm to notice.
float wobble(float time) { return 0.6F * sin(time * 71) + 0.4F * sin(time * 113); }

}  // namespace

void Jolt::add(const Cue& cue, Vec2 toward) {
    if (cue.shake > shake_ * square(shake_left_)) {
        shake_ = cue.shake;
        shake_left_ = 1;
    }
    if (cue.kick != 0) kick_ = normalize(toward) * -cue.kick;
    if (cue.flash.a > 0 && since_flash_ >= seconds_between_flashes) {
        flash_ = cue.flash;
        flash_left_ = 1;
        since_flash_ = 0;
    }
}

void Jolt::pass(double seconds) {
    const auto elapsed = static_cast<float>(seconds);
    time_ = time_ > 1000 ? 0 : time_ + elapsed;
    since_flash_ += elapsed;
    approach(shake_left_, 0, elapsed / shake_seconds);
    approach(flash_left_, 0, elapsed / flash_seconds);
    kick_ = length(kick_) < 0.01F ? Vec2{} : kick_ * pow(0.5F, elapsed / kick_half_life);
}

Vec2 Jolt::offset() const {
    return kick_ + Vec2{wobble(time_), wobble(time_ * 1.19F + 5)} * (shake_ * square(shake_left_));
}

}  // namespace hs
