#include "tools/pictures.hpp"

#include <fmt/core.h>

#include "hindsight/platform/files.hpp"
#include "tools/content_files.hpp"
#include "tools/images.hpp"
#include "tools/look_up.hpp"
#include "tools/png_file.hpp"
#include "tools/snap.hpp"
#include "tools/svg_file.hpp"
#include "tools/text_art.hpp"

namespace hs {
namespace {

// Row by row. The sheets are all of one size.
Result<std::vector<Image>> cut_frames(const std::vector<Image>& sheets, Cell frame) {
    const Cell sheet_size = sheets[0].size;
    if (sheet_size.x % frame.x != 0 || sheet_size.y % frame.y != 0) {
        return fail(fmt::format("the picture is {}, which does not divide into frames of {}",
                                size_text(sheet_size), size_text(frame)));
    }
    const i64 total = std::ssize(sheets) * (sheet_size.x / frame.x) * (sheet_size.y / frame.y);
    if (auto fits = check_frame_count(total); !fits) return fail(fits);

    std::vector<Image> frames;
    for (const Image& sheet : sheets) {
        for (i32 y = 0; y < sheet_size.y; y += frame.y) {
            for (i32 x = 0; x < sheet_size.x; x += frame.x) {
                frames.push_back(crop(sheet, {{x, y}, frame}));
            }
        }
    }
    return frames;
}

std::vector<Image> generated(const PictureRecipe& recipe) {
    if (recipe.ship) return {generate(*recipe.ship)};
    if (recipe.rock) return {generate(*recipe.rock)};
    if (recipe.planet) return {generate(*recipe.planet)};
    if (recipe.nebula) return {generate(*recipe.nebula)};
    return generate(*recipe.blast);
}

}  // namespace

std::optional<Picture> PictureImporter::from_generator(const PictureRecipe& recipe) {
    std::vector<Image> frames = generated(recipe);
    for (Image& frame : frames) {
        std::optional<Image> snapped = recipe.palette ? snap(frame, recipe) : frame;
        if (!snapped) return {};
        frame = std::move(*snapped);
    }
    return from_sheets(frames, recipe);
}

std::optional<Picture> PictureImporter::from_grid(const PictureRecipe& recipe) {
    const Palette* palette = find_palette(*palette_of(recipe));
    if (!palette) return {};

    std::vector<Image> frames;
    for (auto& [image, place] : paint_grid(*recipe.grid, *palette, problems_)) {
        if (!frames.empty() && image.size != frames[0].size) {
            return refuse(place,
                          fmt::format("frame {} is {}, but the first is {}", frames.size() + 1,
                                      size_text(image.size), size_text(frames[0].size)));
        }
        frames.push_back(std::move(image));
    }
    if (frames.empty()) return {};
    return from_sheets(frames, recipe);
}

std::optional<Picture> PictureImporter::from_file(const std::string& path,
                                                  const PictureRecipe& recipe) {
    if (recipe.size && kind_of(path) != FileKind::svg) {
        return refuse(recipe.size->place, fmt::format("is for SVG files, not '{}'", path));
    }
    std::optional<Image> image = load(path, recipe);
    if (image && recipe.palette) image = snap(std::move(*image), recipe);
    if (!image) return {};

    std::vector<Image> sheets;
    sheets.push_back(std::move(*image));
    return from_sheets(sheets, recipe);
}

const Palette* PictureImporter::find_palette(const Placed<Name>& name) {
    // Nobody would see the suggestion, and working it out for every picture is slow.
    if (problems_.full()) return nullptr;
    const auto palette = find_or_suggest(palettes_, "palette", name.value);
    if (!palette) refuse(name.place, palette.error().message);
    return palette.value_or(nullptr);
}

std::optional<Image> PictureImporter::load(const std::string& path, const PictureRecipe& recipe) {
    const auto bytes = read_file(path);
    if (!bytes) {
        problems_.error({}, bytes.error().message);
        return {};
    }
    const auto size = recipe.size ? std::optional(recipe.size->value) : std::nullopt;
    auto image = kind_of(path) == FileKind::svg ? render_svg(*bytes, size) : decode_png(*bytes);
    if (!image) {
        problems_.error(whole_file(path), image.error().message);
        return {};
    }
    return std::move(*image);
}

std::optional<Image> PictureImporter::snap(Image image, const PictureRecipe& recipe) {
    const Palette* palette = find_palette(*recipe.palette);
    if (!palette) return {};
    const Dither dither = recipe.dither ? Dither::ordered : Dither::none;
    auto snapped = snap_to_palette(std::move(image), *palette, dither);
    if (!snapped) return refuse(recipe.palette->place, snapped.error().message);
    return std::move(*snapped);
}

std::optional<Picture> PictureImporter::from_sheets(const std::vector<Image>& sheets,
                                                    const PictureRecipe& recipe) {
    if (!recipe.frame_size) return animate(sheets, recipe);
    const auto frames = cut_frames(sheets, recipe.frame_size->value);
    if (!frames) return refuse(recipe.frame_size->place, frames.error().message);
    return animate(*frames, recipe);
}

std::optional<Picture> PictureImporter::animate(const std::vector<Image>& frames,
                                                const PictureRecipe& recipe) {
    const FrameTicks& given = recipe.ticks.value;
    const std::vector<i32> ticks = given.each.value_or(std::vector(frames.size(), given.all));
    if (ticks.size() != frames.size()) {
        return refuse(recipe.ticks.place,
                      fmt::format("expected a number for each of {} frames, but found {}",
                                  frames.size(), ticks.size()));
    }
    const Cell size = frames[0].size;
    const Cell center{size.x / 2, size.y / 2};
    Picture picture{
        .size = size, .origin = recipe.origin.value_or(center.vec()), .loop = recipe.loop};
    for (i32 i = 0; i < count(frames); ++i) {
        picture.frames.push_back({cutouts_.add(frames[i], -picture.origin), ticks[i]});
    }
    return picture;
}

std::nullopt_t PictureImporter::refuse(const Place& place, const std::string& message) {
    report(problems_, place, message);
    return std::nullopt;
}

}  // namespace hs
