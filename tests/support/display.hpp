// A real X display with real key and mouse events, for tests of the window.
#pragma once

#include <functional>

#include "hindsight/core/assets.hpp"
#include "tests/support/process.hpp"

namespace hs::test {

// While it lives, programs that the test starts open their windows here.
class Display {
public:
    Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    // Waits for the window, then gives it this place and the keyboard.
    static void arrange(const std::string& title, Cell corner, Cell size);

    static void xdotool(std::vector<std::string> arguments);

    Image screenshot() const;

private:
    Scratch folder_;
    Process server_;
};

// Polls for up to a minute, so that a slow machine only makes a test slower.
bool eventually(const std::function<bool()>& holds);

}  // namespace hs::test
