// Shows draw lists with OpenGL. It needs a current context, from a `Window` or an `Offscreen`.
//
//     renderer.submit(list);                         // after each tick
//     renderer.render({.size = size, .lag = lag});   // for each frame
#pragma once

#include "hindsight/render/painter.hpp"
#include "hindsight/render/screen.hpp"

namespace hs {

struct FrameSettings {
    Cell size;      // of the window, in pixels
    float lag = 0;  // the part of a tick by which the frame is behind the list, from 0 to 1
    Vec2 shake;
    std::optional<Vec2> pointer;  // on the screen; without it, pointer layers are hidden
};

class Renderer {
public:
    static Result<Renderer> create(const Assets& assets, const Screen& screen);

    // The list must be finished. From then on it feeds this renderer as it is drawn, so submit it
    // again before the next frame, and do not move the renderer.
    void submit(DrawList& list);

    // Draws to the window.
    void render(const FrameSettings& frame);

    // Draws the same picture to memory: `render_offscreen`, and then reads it back.
    Image capture(const FrameSettings& frame);
    void render_offscreen(const FrameSettings& frame);

private:
    struct NamedTarget {
        Name name;
        Framebuffer buffer;
    };

    // A rectangle of the bound framebuffer that stands for the screen or a target.
    struct Pass {
        Name target;
        Vec2 size;
        Rect pixels;
        bool upside_down = false;
    };

    Renderer(Painter painter, const Screen& screen)
        : painter_(std::move(painter)), screen_(screen) {}

    bool smooth() const { return screen_.scaling == Scaling::smooth; }
    void render_to(GLuint output, const FrameSettings& frame);
    void render_target(i32 index, const FrameSettings& frame);
    void render_pass(const Pass& pass, const FrameSettings& frame);
    Projection project(const DrawList::OpenLayer& layer, const Pass& pass,
                       const FrameSettings& frame) const;
    const Texture* texture_of(const Batch& batch) const;

    Painter painter_;
    Screen screen_;
    const DrawList* list_ = nullptr;
    std::vector<Texture> pages_;
    std::vector<NamedTarget> targets_;  // in the order of the list's
    std::optional<Framebuffer> small_screen_;
    std::optional<Framebuffer> offscreen_;
};

}  // namespace hs
