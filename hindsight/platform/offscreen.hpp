// An OpenGL context that needs no window or display, for screenshots and tests.
#pragma once

#include <memory>

#include "hindsight/core/error.hpp"

namespace hs {

class Offscreen {
public:
    // The context is current on this thread for as long as the object lives.
    static Result<Offscreen> open();

private:
    using Context = std::unique_ptr<void, void (*)(void*)>;

    explicit Offscreen(Context context) : context_(std::move(context)) {}

    Context context_;
};

}  // namespace hs
