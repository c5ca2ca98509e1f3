// A texture of the picture so far, for a filter that must read what it draws over.
#pragma once

#include "hindsight/render/painter.hpp"

namespace hs {

// Gives `threshold()`, which is from 0 to 1 in a 4x4 Bayer pattern over the screen's own pixels.
constexpr const char* dither_shader = R"(
float threshold(vec2 pixel) {
    ivec2 p = ivec2(pixel);
    int mixed = p.x ^ p.y;
    return (float((mixed & 1) * 8 + (p.y & 1) * 4 + (mixed & 2) + (p.y & 2) / 2) + 0.5) / 16.0;
}
)";

class SceneCopy {
public:
    // Binds the copy as the texture, and the picture to be replaced.
    void take(const Filtered& picture) {
        const Cell corner{to_int(picture.pixels.min.x), to_int(picture.pixels.min.y)};
        const Cell size{to_int(picture.pixels.size().x), to_int(picture.pixels.size().y)};
        if (!copy_ || copy_->texture.size != size) copy_.emplace(size, false);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, picture.framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, copy_->handle.id());
        glBlitFramebuffer(corner.x, corner.y, corner.x + size.x, corner.y + size.y, 0, 0, size.x,
                          size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, picture.framebuffer);
        glBindTexture(GL_TEXTURE_2D, copy_->texture.handle.id());
        glDisable(GL_BLEND);
        set_box(glViewport, picture.pixels);
    }

private:
    std::optional<Framebuffer> copy_;
};

}  // namespace hs
