// A last word before the program dies of a crash or a failed assertion.
#pragma once

#include <functional>

namespace hs {

// While it lives, `last_word` is called once if this thread crashes, and then the crash goes on.
// The program is in an unknown state by then, so it is given a few seconds and may not finish.
class CrashGuard {
public:
    explicit CrashGuard(std::function<void()> last_word);
    CrashGuard(const CrashGuard&) = delete;
    CrashGuard& operator=(const CrashGuard&) = delete;
    ~CrashGuard();

private:
    std::function<void()> last_word_;
};

}  // namespace hs
