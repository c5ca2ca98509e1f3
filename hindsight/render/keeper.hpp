// Carries a kept target over from the last tick: moved with the world, blurred and faded.
#pragma once

#include <memory>

#include "hindsight/render/layer.hpp"

namespace hs {

class Painter;
struct Texture;

class Keeper {
public:
    struct Carried {
        const Target& target;
        const Texture& from;
        Vec2 screen_size;
        Camera before;
        Camera now;
    };

    static std::unique_ptr<Keeper> make();
    virtual ~Keeper() = default;

    // Fills the bound framebuffer.
    virtual void carry(const Carried& carried, const Painter& painter) = 0;
};

}  // namespace hs
