#include "hindsight/core/assets.hpp"

#include <cstring>

namespace hs {
namespace {

std::size_t offset_of(const Image& image, Cell at) {
    return 4 * (static_cast<std::size_t>(at.y) * image.size.x + at.x);
}

bool is_side(i32 length) { return length >= 0 && length <= max_picture_side; }

bool lies_in(const Patch& patch, const std::vector<Image>& pages) {
    if (patch.page < 0 || patch.page >= count(pages)) return false;
    if (!is_side(patch.corner.x) || !is_side(patch.corner.y)) return false;
    if (!is_side(patch.size.x) || !is_side(patch.size.y)) return false;
    const Cell spare = pages[patch.page].size - (patch.corner + patch.size);
    return spare.x >= 0 && spare.y >= 0;
}

bool can_be_played(const Song& song, const Assets& assets) {
    if (song.recording) {
        const Sound* sound = assets.sounds.find(*song.recording);
        return sound && sound->recording;
    }
    return std::ranges::all_of(song.tracks, [&](const Track& track) {
        return assets.instruments.find(track.instrument) != nullptr;
    });
}

}  // namespace

Color Image::get(Cell at) const {
    const u8* pixel = &pixels[offset_of(*this, at)];
    return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

void Image::set(Cell at, Color color) {
    std::memcpy(&pixels[offset_of(*this, at)], &color, sizeof color);
}

i32 Picture::duration() const {
    i64 total = 0;
    for (const PictureFrame& frame : frames) total += frame.ticks;
    return static_cast<i32>(min<i64>(total, INT32_MAX));
}

const PictureFrame& Picture::frame_at(i32 age) const {
    if (frames.size() == 1 || age <= 0) return frames.front();
    if (loop) age %= duration();
    for (const PictureFrame& frame : frames) {
        if (age < frame.ticks) return frame;
        age -= frame.ticks;
    }
    return frames.back();
}

const Glyph* Font::find(u32 code_point) const {
    const auto at = std::ranges::lower_bound(glyphs, code_point, {}, &Glyph::code_point);
    return at != glyphs.end() && at->code_point == code_point ? &*at : nullptr;
}

void validate(const Image& image, Validation& v) {
    const bool fits = is_side(image.size.x) && is_side(image.size.y);
    v.require(fits, "size", "must be from 0 to 16,384");
    v.require(!fits || image.pixels.size() == offset_of(image, {0, image.size.y}), "pixels",
              "must fill the size");
}

void validate(const Picture& picture, Validation& v) {
    v.require(!picture.frames.empty(), "frames", "must not be empty");
    for (const PictureFrame& frame : picture.frames) {
        v.require(frame.ticks > 0 && frame.ticks <= longest_frame, "ticks",
                  "must be from 1 to 3,600");
    }
}

void validate(const Assets& assets, Validation& v) {
    bool inside = true;
    for (const auto& [name, picture] : assets.pictures) {
        for (const PictureFrame& frame : picture.frames)
            inside &= lies_in(frame.patch, assets.pages);
    }
    for (const auto& [name, font] : assets.fonts) {
        for (const Glyph& glyph : font.glyphs) inside &= lies_in(glyph.patch, assets.pages);
    }
    v.require(inside, "pages", "must hold every frame and glyph");
    v.require(assets.fonts.find("default") != nullptr, "fonts", "must include 'default'");
    for (const auto& [name, song] : assets.songs) {
        v.require(can_be_played(song, assets), "songs", "must play what the pack holds");
    }
}

}  // namespace hs
