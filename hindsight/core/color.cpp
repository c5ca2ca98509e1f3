#include "hindsight/core/color.hpp"

#include <array>
#include <charconv>

#include "hindsight/core/format.hpp"

namespace hs {

std::optional<Color> Color::parse(std::string_view text) {
    if (!text.starts_with('#')) return {};
    text.remove_prefix(1);
    if (text.size() != 3 && text.size() != 4 && text.size() != 6 && text.size() != 8) return {};

    const std::size_t digits = text.size() > 4 ? 2 : 1;
    std::array<u8, 4> channels{0, 0, 0, 255};
    for (std::size_t i = 0; i < text.size() / digits; ++i) {
        const char* first = text.data() + i * digits;
        if (std::from_chars(first, first + digits, channels[i], 16).ptr != first + digits)
            return {};
        if (digits == 1) channels[i] *= 0x11;
    }
    return std::bit_cast<Color>(channels);
}

std::string Color::str() const {
    return "#" + hexadecimal((r << 16) | (g << 8) | b, 6) + (a == 255 ? "" : hexadecimal(a, 2));
}

}  // namespace hs
