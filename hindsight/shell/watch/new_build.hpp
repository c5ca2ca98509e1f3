// Notices that the program's file has been built again.
#pragma once

#include <optional>

#include "hindsight/core/error.hpp"
#include "hindsight/core/types.hpp"

namespace hs {

class NewBuild {
public:
    explicit NewBuild(std::string program);

    // Call on each frame. Once for each new build that is whole, says whether it can load its
    // content.
    std::optional<Result<>> check(double seconds);

private:
    std::string program_;
    u64 judged_;  // these two are stamps of the file
    u64 last_seen_;
    double until_look_ = 0;
};

}  // namespace hs
