// Shows on stderr how many jobs are done: one line that changes in a terminal, and a line for each
// tenth anywhere else.
#pragma once

#include <chrono>

#include "hindsight/core/types.hpp"

namespace hs {

class ProgressBar {
public:
    ProgressBar(i32 done, i32 total) : done_at_first_(done), done_(done), total_(total) {}

    void advance(bool found_a_fault);
    double seconds() const;

private:
    i32 done_at_first_;
    i32 done_;
    i32 total_;
    i32 faulty_ = 0;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace hs
