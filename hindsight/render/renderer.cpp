#include "hindsight/render/renderer.hpp"

#include <fmt/core.h>

namespace hs {
namespace {

void clear(Color color) {
    const float alpha = to_float(color.a) / 255;
    const float scale = alpha / 255;
    glClearColor(to_float(color.r) * scale, to_float(color.g) * scale, to_float(color.b) * scale,
                 alpha);
    glClear(GL_COLOR_BUFFER_BIT);
}

void set_box(void (*set)(GLint, GLint, GLsizei, GLsizei), const Rect& pixels) {
    const Cell low{round_to_int(pixels.min.x), round_to_int(pixels.min.y)};
    set(low.x, low.y, max(round_to_int(pixels.max.x) - low.x, 0),
        max(round_to_int(pixels.max.y) - low.y, 0));
}

// Colours are premultiplied. Light that is added covers nothing, so it leaves alpha alone.
void set_blend(Blend blend) {
    switch (blend) {
        case Blend::normal: return glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        case Blend::add: return glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
        case Blend::multiply:
            return glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    }
}

Rect flipped(const Rect& area, float height) {
    return {{area.min.x, height - area.max.y}, {area.max.x, height - area.min.y}};
}

}  // namespace

Result<Renderer> Renderer::create(const Assets& assets, const Screen& screen) {
    auto painter = Painter::create();
    if (!painter) return fail(painter);
    Renderer renderer(std::move(*painter), screen);

    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    for (const Image& page : assets.pages) {
        if (const i32 side = max(page.size.x, page.size.y); side > largest) {
            return fail(fmt::format(
                "a picture is {} pixels across, and this graphics driver takes {}", side, largest));
        }
        renderer.pages_.push_back(Texture::of(page, renderer.smooth()));
    }
    if (!renderer.smooth()) renderer.small_screen_.emplace(screen.size, false);
    return renderer;
}

void Renderer::submit(DrawList& list) {
    list_ = &list;
    painter_.upload(0, list.bytes);
    list.upload = [this](i32 buffer, std::span<const u8> column) {
        painter_.upload(buffer, column);
    };

    std::vector<NamedTarget> old = std::exchange(targets_, {});
    for (const Target& target : list.targets) {
        const auto kept = std::ranges::find(old, target.name, &NamedTarget::name);
        const bool fits = kept != old.end() && kept->buffer.texture.size == target.size;
        targets_.push_back(
            {target.name, fits ? std::move(kept->buffer) : Framebuffer(target.size, smooth())});
        if (fits) old.erase(kept);
    }
    // What builds up over time is drawn once a tick, so it looks the same at any frame rate.
    for (i32 i = 0; i < count(targets_); ++i) {
        if (list.targets[i].keep > 0) render_target(i, {});
    }
}

void Renderer::render(const FrameSettings& frame) { render_to(0, frame); }

void Renderer::render_offscreen(const FrameSettings& frame) {
    if (!offscreen_ || offscreen_->texture.size != frame.size)
        offscreen_.emplace(frame.size, false);
    render_to(offscreen_->handle.id(), frame);
}

Image Renderer::capture(const FrameSettings& frame) {
    render_offscreen(frame);
    Image image = Image::blank(frame.size);
    glBindFramebuffer(GL_FRAMEBUFFER, offscreen_->handle.id());
    glReadPixels(0, 0, frame.size.x, frame.size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    const auto row = [&](i32 y) {
        return image.pixels.begin() + std::ptrdiff_t{4} * frame.size.x * y;
    };
    for (i32 y = 0; y < frame.size.y / 2; ++y)
        std::swap_ranges(row(y), row(y + 1), row(frame.size.y - 1 - y));
    return image;
}

void Renderer::render_to(GLuint output, const FrameSettings& frame) {
    HS_ASSERT(list_, "submit a list before rendering");
    for (i32 i = 0; i < count(targets_); ++i) {
        if (list_->targets[i].keep <= 0) render_target(i, frame);
    }

    const Rect filled = flipped(screen_.fit(frame.size), to_float(frame.size.y));
    const Rect drawn = small_screen_ ? screen_.area() : filled;
    glBindFramebuffer(GL_FRAMEBUFFER, output);
    if (filled.size() != frame.size.vec()) clear(black);
    glBindFramebuffer(GL_FRAMEBUFFER, small_screen_ ? small_screen_->handle.id() : output);
    glEnable(GL_SCISSOR_TEST);
    set_box(glScissor, drawn);
    clear(screen_.background);
    render_pass({.size = screen_.size.vec(), .pixels = drawn, .upside_down = true}, frame);

    if (!small_screen_) return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, output);
    glBlitFramebuffer(0, 0, screen_.size.x, screen_.size.y, to_int(filled.min.x),
                      to_int(filled.min.y), to_int(filled.max.x), to_int(filled.max.y),
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void Renderer::render_target(i32 index, const FrameSettings& frame) {
    const Target& target = list_->targets[index];
    const Rect whole{{}, target.size.vec()};
    glBindFramebuffer(GL_FRAMEBUFFER, targets_[index].buffer.handle.id());
    if (target.keep <= 0) {
        clear(target.clear);
    } else if (target.keep < 1) {
        // Scaling alone would leave faint pixels for ever, as they round back to what they were.
        set_box(glViewport, whole);
        glEnable(GL_BLEND);
        glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
        glBlendColor(0, 0, 0, target.keep);
        glBlendFunc(GL_ONE, GL_CONSTANT_ALPHA);
        painter_.flood({255, 255, 255, 1});
        glBlendEquation(GL_FUNC_ADD);
    }
    render_pass({target.name, whole.max, whole}, frame);
}

void Renderer::render_pass(const Pass& pass, const FrameSettings& frame) {
    const float density = pass.pixels.size().x / pass.size.x;
    set_box(glViewport, pass.pixels);
    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    for (const Batch& batch : list_->batches) {
        const DrawList::OpenLayer& open = list_->layers[batch.layer];
        const Layer& layer = open.settings;
        if (layer.target != pass.target || (layer.space == Space::pointer && !frame.pointer))
            continue;

        Rect cut = layer.viewport.value_or(Rect{{}, pass.size});
        if (pass.upside_down) cut = flipped(cut, pass.size.y);
        set_box(glScissor,
                {pass.pixels.min + cut.min * density, pass.pixels.min + cut.max * density});
        set_blend(layer.blend);
        painter_.paint(*list_, batch, texture_of(batch), project(open, pass, frame));
    }
    glDisable(GL_SCISSOR_TEST);
}

Projection Renderer::project(const DrawList::OpenLayer& layer, const Pass& pass,
                             const FrameSettings& frame) const {
    const Layer& settings = layer.settings;
    Projection projection{.surface_size = pass.size,
                          .density = pass.pixels.size().x / pass.size.x,
                          .upside_down = pass.upside_down,
                          .whole_pixels = !smooth(),
                          .lag = frame.lag};
    if (settings.space == Space::pointer) projection.origin = frame.pointer.value_or(Vec2{});
    if (settings.space != Space::world) return projection;

    Camera camera = (settings.camera ? layer.camera : list_->camera).blended(frame.lag);
    camera.at *= settings.parallax;
    projection.x_axis = direction(-camera.angle) * camera.zoom;
    projection.origin =
        settings.viewport.value_or(Rect{{}, pass.size}).center() + camera.from_world({});
    if (!settings.camera) projection.origin += frame.shake;
    return projection;
}

const Texture* Renderer::texture_of(const Batch& batch) const {
    if (batch.of == Batch::Of::shapes) return nullptr;
    return batch.surface.is_target ? &targets_[batch.surface.index].buffer.texture
                                   : &pages_[batch.surface.index];
}

}  // namespace hs
