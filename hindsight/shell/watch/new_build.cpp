#include "hindsight/shell/watch/new_build.hpp"

#include <utility>

#include "hindsight/platform/child.hpp"
#include "hindsight/platform/file_stamp.hpp"

namespace hs {
namespace {

constexpr double seconds_between_looks = 0.15;

}  // namespace

NewBuild::NewBuild(std::string program)
    : program_(std::move(program)), judged_(stamp_of_file(program_)), last_seen_(judged_) {}

std::optional<Result<>> NewBuild::check(double seconds) {
    until_look_ -= seconds;
    if (until_look_ > 0) return {};
    until_look_ = seconds_between_looks;

    const u64 stamp = stamp_of_file(program_);
    if (std::exchange(last_seen_, stamp) != stamp || stamp == judged_) return {};
    // A file that the linker has removed, or is still writing, cannot be started.
    const auto trial = run_to_end({program_, "load"});
    if (!trial) return {};
    judged_ = stamp;
    if (trial->succeeded) return Result<>();
    return Result<>(
        fail("The new build does not start, so this is still the old one.\n" + trial->messages));
}

}  // namespace hs
