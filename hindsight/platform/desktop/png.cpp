#include "hindsight/platform/png.hpp"

#include <stb_image_write.h>

#include "hindsight/platform/files.hpp"

namespace hs {

Bytes to_png(const Image& image) {
    Bytes png;
    const auto keep = [](void* out, void* data, int size) {
        static_cast<Bytes*>(out)->assign(static_cast<u8*>(data), static_cast<u8*>(data) + size);
    };
    stbi_write_png_to_func(keep, &png, image.size.x, image.size.y, 4, image.pixels.data(), 0);
    HS_ASSERT(!png.empty(), "out of memory");
    return png;
}

Result<> write_png(const std::string& path, const Image& image) {
    return write_file(path, to_png(image));
}

}  // namespace hs
