#include "hindsight/render/gl_objects.hpp"

#include <cstring>

#include "hindsight/core/bytes.hpp"
#include "hindsight/render/shaders.hpp"

namespace hs {
namespace {

std::string log_of(GLuint object, void (*get_log)(GLuint, GLsizei, GLsizei*, GLchar*)) {
    std::array<GLchar, 1024> log{};
    get_log(object, count(log), nullptr, log.data());
    return log.data();
}

// Gives the compiler's messages.
std::string attach(GLuint program, GLenum stage, std::initializer_list<const char*> sources) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, count(sources), sources.begin(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    std::string log = log_of(shader, glGetShaderInfoLog);
    glDeleteShader(shader);
    return log;
}

// Pixel art does not, as each pixel is solid or else all zeros.
bool needs_premultiplying(std::span<const u8> pixels) {
    constexpr u32 least_solid = 0xff000000;
    for (std::size_t i = 0; i < pixels.size(); i += sizeof(u32)) {
        u32 pixel = 0;
        std::memcpy(&pixel, &pixels[i], sizeof pixel);
        if (pixel != 0 && pixel < least_solid) return true;
    }
    return false;
}

}  // namespace

Texture::Texture(Cell texture_size, const u8* pixels, bool smooth) : size(texture_size) {
    glBindTexture(GL_TEXTURE_2D, handle.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Texture Texture::of(const Image& image, bool smooth) {
    if (!needs_premultiplying(image.pixels)) return {image.size, image.pixels.data(), smooth};
    Bytes pixels = copy_of(image.pixels);
    for (std::size_t i = 0; i < pixels.size(); i += 4) {
        for (std::size_t c = i; c < i + 3; ++c)
            pixels[c] = static_cast<u8>((pixels[c] * pixels[i + 3] + 127) / 255);
    }
    return {image.size, pixels.data(), smooth};
}

Framebuffer::Framebuffer(Cell size, bool smooth) : texture(size, nullptr, smooth) {
    glBindFramebuffer(GL_FRAMEBUFFER, handle.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.handle.id(),
                           0);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
}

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

Rect flipped(const Rect& area, float height) {
    return {{area.min.x, height - area.max.y}, {area.max.x, height - area.min.y}};
}

Result<Program> Program::link(const char* vertex, const char* fragment, const char* functions) {
    Program program{{[](GLsizei, GLuint* id) { *id = glCreateProgram(); },
                     [](GLsizei, const GLuint* id) { glDeleteProgram(*id); }}};
    const GLuint id = program.handle.id();
    std::string log = attach(id, GL_VERTEX_SHADER, {shader_preamble, shaders::view, vertex});
    log += attach(id, GL_FRAGMENT_SHADER, {shader_preamble, functions, fragment});
    glLinkProgram(id);

    GLint linked = GL_FALSE;
    glGetProgramiv(id, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE)
        return fail("the graphics driver refused a shader: " + log +
                    log_of(id, glGetProgramInfoLog));
    return program;
}

}  // namespace hs
