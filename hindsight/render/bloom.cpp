// The picture is halved again and again, and the smallest copies are blurred back into each other.
// Only the first copy and the last sum touch every pixel, and each reads one texel for it.
#include "hindsight/render/bloom.hpp"

#include "hindsight/render/canvas.hpp"
#include "hindsight/render/painter.hpp"
#include "hindsight/render/shaders.hpp"

namespace hs {
namespace {

// Blurring starts from this size in any window, so a halo is the same share of every picture.
constexpr i32 sharpest_rows = 180;
constexpr i32 blurred_levels = 3;

// A line's light is spread so thin that it must be raised to be seen.
constexpr float line_gain = 3;

constexpr const char* blur_fragment = R"(
uniform sampler2D u_texture;
uniform vec4 u_blur; // how far apart to sample, the threshold and the gain
in vec2 v_uv;
out vec4 color;

void main() {
    vec2 across = vec2(u_blur.x, -u_blur.y);
    vec3 light = 0.25 * (texture(u_texture, v_uv + u_blur.xy) + texture(u_texture, v_uv - u_blur.xy) +
                         texture(u_texture, v_uv + across) + texture(u_texture, v_uv - across)).rgb;
    float peak = max(max(light.r, light.g), max(light.b, 0.001));
    color = vec4(light * (min(max(peak - u_blur.z, 0.0) * u_blur.w, 1.0) / peak), 0.0);
}
)";

constexpr const char* copy_fragment = R"(
uniform sampler2D u_texture;
in vec2 v_uv;
out vec4 color;

void main() { color = texture(u_texture, v_uv); }
)";

Cell size_with_rows(Cell picture, i32 rows) {
    return {clamp(picture.x * rows / picture.y, 1, picture.x), min(rows, picture.y)};
}

// From `pixels` of the framebuffer that is bound for reading, which `to` then becomes.
void shrink(const Rect& pixels, const Framebuffer& to) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.handle.id());
    glBlitFramebuffer(to_int(pixels.min.x), to_int(pixels.min.y), to_int(pixels.max.x),
                      to_int(pixels.max.y), 0, 0, to.texture.size.x, to.texture.size.y,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, to.handle.id());
}

class Pyramid : public Bloom {
public:
    void apply(const BloomStyle& style, u32 framebuffer, const Rect& pixels,
               const Painter& painter) override {
        fit({to_int(pixels.size().x), to_int(pixels.size().y)});
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        Rect from = pixels;
        for (const Framebuffer& copy : copies_) {
            shrink(from, copy);
            from = {{}, copy.texture.size.vec()};
        }
        spread(style, painter);

        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        set_box(glViewport, pixels);
        glUseProgram(copy_.handle.id());
        glBindTexture(GL_TEXTURE_2D, blurred_[0].texture.handle.id());
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        painter.draw_bare_quad();
    }

private:
    void fit(Cell picture) {
        if (std::exchange(picture_, picture) == picture) return;
        copies_.clear();
        blurred_.clear();
        i32 rows = sharpest_rows;
        while (2 * rows < picture.y) rows *= 2;
        for (; rows >= sharpest_rows; rows /= 2)
            copies_.emplace_back(size_with_rows(picture, rows), true);
        for (; count(blurred_) < blurred_levels; rows /= 2)
            blurred_.emplace_back(size_with_rows(picture, rows), true);
    }

    // Leaves all the light in the first of `blurred_`, and blending on.
    void spread(const BloomStyle& style, const Painter& painter) const {
        glUseProgram(blur_.handle.id());
        glDisable(GL_BLEND);
        aim(copies_.back(), blurred_[0], {style.threshold, style.strength * line_gain});
        painter.draw_bare_quad();
        for (i32 i = 1; i < blurred_levels; ++i) {
            aim(blurred_[i - 1], blurred_[i], {});
            painter.draw_bare_quad();
        }
        glEnable(GL_BLEND);
        glBlendColor(0, 0, 0, style.radius / (style.radius + 1));
        glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
        for (i32 i = blurred_levels - 1; i > 0; --i) {
            aim(blurred_[i], blurred_[i - 1], {});
            painter.draw_bare_quad();
        }
    }

    struct Response {
        float threshold = 0;
        float gain = 1;
    };

    void aim(const Framebuffer& from, const Framebuffer& to, Response response) const {
        const Vec2 size = to.texture.size.vec();
        constexpr float reach = 0.75F;  // in texels of `to`
        glBindFramebuffer(GL_FRAMEBUFFER, to.handle.id());
        set_box(glViewport, {{}, size});
        glBindTexture(GL_TEXTURE_2D, from.texture.handle.id());
        glUniform4f(blur_uniform_, reach / size.x, reach / size.y, response.threshold,
                    response.gain);
    }

    Program blur_ = Program::link(shaders::finish_vertex, blur_fragment).value();
    Program copy_ = Program::link(shaders::finish_vertex, copy_fragment).value();
    GLint blur_uniform_ = blur_.uniform("u_blur");
    Cell picture_;
    std::vector<Framebuffer> copies_;  // each half the last, down to `sharpest_rows`
    std::vector<Framebuffer> blurred_;
};

}  // namespace

void Canvas::bloom(const BloomStyle& style) {
    HS_ASSERT(style.radius >= 0, "a bloom's radius must not be below zero");
    easel_.list.bloom = style;
    easel_.list.make_bloom = []() -> std::unique_ptr<Bloom> { return std::make_unique<Pyramid>(); };
}

}  // namespace hs
