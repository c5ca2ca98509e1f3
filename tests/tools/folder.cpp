#include "tests/tools/folder.hpp"

#include <map>

#include "hindsight/platform/files.hpp"
#include "hindsight/platform/png.hpp"

namespace hs {

void PrintTo(Cell cell, std::ostream* out) { *out << cell.x << "," << cell.y; }
void PrintTo(Vec2 point, std::ostream* out) { *out << point.x << "," << point.y; }
void PrintTo(Color color, std::ostream* out) { *out << color.str(); }

}  // namespace hs

namespace hs::test {
namespace {

const std::map<char, Color> colors{{'.', transparent},
                                   {'#', white},
                                   {'r', rgb(0xff0000)},
                                   {'g', rgb(0x00ff00)},
                                   {'b', rgb(0x0000ff)}};

char letter_of(Color wanted) {
    for (const auto& [letter, color] : colors) {
        if (color == wanted) return letter;
    }
    return '?';
}

}  // namespace

Folder::Folder() { write("palette.toml", "[palettes.default]\nr='#f00'\ng='#0f0'\nb='#00f'\n"); }

std::string Folder::path(const std::string& name) const { return scratch_.path("content/" + name); }

std::string Folder::write(const std::string& name, std::string_view bytes) const {
    return scratch_.write("content/" + name, bytes);
}

std::string Folder::write(const std::string& name, const Image& image) const {
    EXPECT_TRUE(write_png(write(name, ""), image));
    return path(name);
}

Finished Folder::run_bake() const {
    return run({tool_path, "bake", outside("content"), "-o", outside("out.pack")});
}

Pack Folder::bake() const {
    const Finished baked = run_bake();
    if (baked.status != 0) throw std::runtime_error(baked.err);
    auto pack = decode_pack(read_file(outside("out.pack")).value());
    if (!pack) throw std::runtime_error(pack.error().message);
    return std::move(*pack);
}

std::string Folder::errors() const {
    Finished baked = run_bake();
    EXPECT_EQ(baked.status, 1) << baked.err;
    EXPECT_EQ(baked.out, "");
    for (auto at = baked.err.find(path()); at != std::string::npos; at = baked.err.find(path())) {
        baked.err.erase(at, path().size());
    }
    return baked.err;
}

Pack bake_toml(std::string_view toml) {
    const Folder folder;
    folder.write("a.toml", toml);
    return folder.bake();
}

std::string errors_in(std::string_view toml) {
    const Folder folder;
    folder.write("a.toml", toml);
    return folder.errors();
}

std::string repeated(const std::string& text, i32 times) {
    std::string all;
    for (i32 i = 0; i < times; ++i) all += text;
    return all;
}

TextRows rows_of(const Image& image) {
    TextRows rows(image.size.y);
    for (i32 y = 0; y < image.size.y; ++y) {
        for (i32 x = 0; x < image.size.x; ++x) rows[y] += letter_of(image.get({x, y}));
    }
    return rows;
}

Image image_of(const TextRows& rows) {
    Image image = Image::blank({count(rows[0]), count(rows)});
    for (i32 y = 0; y < image.size.y; ++y) {
        for (i32 x = 0; x < image.size.x; ++x) image.set({x, y}, colors.at(rows[y][x]));
    }
    return image;
}

Image draw(const Assets& assets, const Patch& patch, Cell size, Vec2 pen) {
    const Cell corner{round_to_int(pen.x + patch.offset.x), round_to_int(pen.y + patch.offset.y)};
    const Cell end = corner + patch.size;
    const bool inside = min(corner.x, corner.y) >= 0 && end.x <= size.x && end.y <= size.y;
    if (!inside && patch.size != Cell{}) throw std::runtime_error("the patch is out of place");

    Image image = Image::blank(size);
    for (i32 y = 0; y < patch.size.y; ++y) {
        for (i32 x = 0; x < patch.size.x; ++x) {
            image.set(corner + Cell{x, y}, assets.pages[patch.page].get(patch.corner + Cell{x, y}));
        }
    }
    return image;
}

Image frame_of(const Assets& assets, Name picture, i32 frame) {
    const Picture& found = assets.pictures[Ref<Picture>(picture)];
    return draw(assets, found.frames.at(frame).patch, found.size, found.origin);
}

}  // namespace hs::test
