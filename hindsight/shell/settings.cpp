#include "hindsight/shell/settings.hpp"

namespace hs {
namespace {

// The least room that every standard screen fits in, and the height at which text is its normal
// size.
constexpr Cell least_interface{200, 170};
constexpr i32 normal_side = 270;

// Roles take a scheme's colours in the order of their names. Neighbours differ in lightness as well
// as hue. The first row is Okabe and Ito's set for red-green colour blindness.
constexpr std::array<std::array<u32, 8>, 6> schemes{{
    {0xe69f00, 0x56b4e9, 0xf0e442, 0x0072b2, 0xffffff, 0xd55e00, 0x009e73, 0xcc79a7},
    {0xff3b3b, 0x3be0e0, 0xffffff, 0x8c1d4b, 0xffb0b8, 0x0c7c7c, 0x909090, 0xc8fafa},
    {0xffff00, 0x00ffff, 0xff00ff, 0xffffff, 0x00c000, 0xff4000, 0x4060ff, 0x808080},
    {0xf2a7b8, 0xa7d4f2, 0xf2e6a7, 0x8fc9a3, 0xb9a7f2, 0xf2c29b, 0xeeeeee, 0x8896a8},
    {0xff5a36, 0xffe08a, 0xb0306a, 0xffa040, 0xfff4e0, 0x8a5a2b, 0xe88aa8, 0xb8b840},
    {0xffffff, 0x8c8c8c, 0xcacaca, 0x565656, 0xe4e4e4, 0x707070, 0xababab, 0x3c3c3c},
}};

}  // namespace

Grade PictureSettings::grade() const {
    return {share_of(brightness, 50, 150), share_of(contrast, 50, 150), share_of(gamma, 50, 200),
            filter};
}

i32 PictureSettings::interface_scale(Cell window) const {
    const i32 normal = max(min(window.y, window.x + normal_side / 2) / normal_side, 1);
    const i32 wanted = (normal * (2 + static_cast<i32>(text_size)) + 1) / 2;
    return max(min(wanted, min(window.x / least_interface.x, window.y / least_interface.y)), 1);
}

Color PictureSettings::color_of(const Catalog<ColorRole>& roles, i32 index) const {
    const auto& [name, role] = roles.entry(index);
    if (scheme == Scheme::standard) return role.color;
    if (scheme == Scheme::custom)
        return custom_colors.contains(name) ? custom_colors.get(name) : role.color;
    const auto& colors = schemes[static_cast<std::size_t>(scheme) - 1];
    return rgb(colors[index % colors.size()]);
}

}  // namespace hs
