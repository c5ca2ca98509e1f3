#include "hindsight/playtest/runs/progress_bar.hpp"

#include <fmt/core.h>

#include "hindsight/platform/workers.hpp"

namespace hs {
namespace {

constexpr i32 width = 30;

}  // namespace

void ProgressBar::advance(bool found_a_fault) {
    ++done_;
    faulty_ += found_a_fault ? 1 : 0;
    const bool in_place = messages_reach_a_terminal();
    const i64 steps = in_place ? 200 : 10;
    if (done_ * steps / total_ == (done_ - 1) * steps / total_) return;

    const double left = seconds() / (done_ - done_at_first_) * (total_ - done_);
    fmt::print(stderr, "{}[{:<{}}] {}/{}, {} with faults, {:.0f} s left   {}", in_place ? "\r" : "",
               std::string(i64{done_} * width / total_, '#'), width, done_, total_, faulty_, left,
               in_place && done_ < total_ ? "" : "\n");
}

double ProgressBar::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace hs
