// Keeps `hindsight watch` running beside the game, and takes its news.
#pragma once

#include "hindsight/platform/child.hpp"
#include "hindsight/shell/watch/news.hpp"
#include "hindsight/shell/watch/workshop.hpp"

namespace hs {

class Baker {
public:
    explicit Baker(Workshop shop) : shop_(std::move(shop)) {}

    // Call on each frame. A baker that stops is reported as an error, and is started again.
    std::optional<BakeNews> take_news(double seconds);

private:
    BakeNews give_up(std::string why);

    Workshop shop_;
    std::unique_ptr<Child> child_;
    double until_start_ = 0;
};

}  // namespace hs
