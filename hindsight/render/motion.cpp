#include "hindsight/render/motion.hpp"

namespace hs {

// Keys are already scrambled, so open addressing needs no further hash.
Motion::Seen& Motion::slot(std::vector<Seen>& table, u64 key) {
    const std::size_t mask = table.size() - 1;
    auto at = static_cast<std::size_t>(key >> 32) & mask;
    while (table[at].key != 0 && table[at].key != key) at = (at + 1) & mask;
    return table[at];
}

Motion::Pose Motion::follow(Tracker track, Pose now, bool snap) {
    if (track.key() == 0) return {track.step()};
    if (used_ * 2 >= now_.size()) grow();

    Seen& seen = slot(now_, track.key());
    if (seen.key != 0)
        return {seen.change.pos, now.angle == seen.pose.angle ? seen.change.angle : 0};

    ++used_;
    seen = {track.key(), now};
    if (const Seen& before = slot(last_, track.key()); before.key != 0 && !snap) {
        seen.change.pos = now.pos - before.pose.pos;
        if (now.angle != before.pose.angle)
            seen.change.angle = wrap_angle(now.angle - before.pose.angle);
    }
    return seen.change;
}

void Motion::next_tick() {
    last_.swap(now_);
    now_.assign(std::bit_ceil(used_ * 3 + 64), {});
    used_ = 0;
}

void Motion::forget() { *this = {}; }

void Motion::grow() {
    for (const Seen& seen : std::exchange(now_, std::vector<Seen>(now_.size() * 4))) {
        if (seen.key != 0) slot(now_, seen.key) = seen;
    }
}

}  // namespace hs
