#include "hindsight/core/indexed_pixels.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "hindsight/core/bytes.hpp"

namespace hs {
namespace {

constexpr std::size_t most_colors = 256;

}  // namespace

std::optional<IndexedPixels> to_indexed(std::span<const u8> rgba) {
    std::vector<u32> colors;
    Bytes indices(rgba.size() / sizeof(u32));
    std::size_t index = 0;  // the last pixel's, which is the likeliest
    for (std::size_t i = 0; i < indices.size(); ++i) {
        u32 color = 0;
        std::memcpy(&color, &rgba[i * sizeof color], sizeof color);
        if (colors.empty() || colors[index] != color) {
            index = std::ranges::find(colors, color) - colors.begin();
            if (index == most_colors) return {};
            if (index == colors.size()) colors.push_back(color);
        }
        indices[i] = static_cast<u8>(index);
    }
    const auto* first = reinterpret_cast<const u8*>(colors.data());
    return IndexedPixels{Bytes(first, first + colors.size() * sizeof(u32)), std::move(indices)};
}

Bytes to_rgba(std::span<const u8> colors, std::span<const u8> indices) {
    std::array<u8, most_colors * sizeof(u32)> palette{};
    std::copy_n(colors.begin(), std::min(colors.size(), palette.size()), palette.begin());
    Bytes rgba = zeroed_bytes(indices.size() * sizeof(u32));
    u8* out = rgba.data();
    for (const u8 index : indices) {
        std::memcpy(out, &palette[index * sizeof(u32)], sizeof(u32));
        out += sizeof(u32);
    }
    return rgba;
}

}  // namespace hs
