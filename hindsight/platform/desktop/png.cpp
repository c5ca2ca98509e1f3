#include "hindsight/platform/png.hpp"

#include <stb_image_write.h>

#include "hindsight/platform/files.hpp"

namespace hs {

Result<> write_png(const std::string& path, const Image& image) {
    Bytes png;
    const auto keep = [](void* out, void* data, int size) {
        static_cast<Bytes*>(out)->assign(static_cast<u8*>(data), static_cast<u8*>(data) + size);
    };
    if (stbi_write_png_to_func(keep, &png, image.size.x, image.size.y, 4, image.pixels.data(), 0) ==
        0) {
        return fail("cannot write '" + path + "': out of memory");
    }
    return write_file(path, png);
}

}  // namespace hs
