// The dialog in which text is typed, on real keys or on its own for pads and pointers.
#pragma once

#include <functional>

#include "hindsight/input/menu_input.hpp"
#include "hindsight/ui/dialog.hpp"

namespace hs {

class Keyboard {
public:
    using Done = std::function<void(const std::string&)>;

    Keyboard(Text title, std::string_view letters, Done done);

    void handle(const Gesture& gesture);

    // Says whether it is still open.
    bool declare(Ui& ui);

private:
    void type(char32_t letter);

    Text title_;
    std::u32string letters_;
    Done done_;
    bool shifted_ = false;
    bool just_typed_ = false;
};

}  // namespace hs
