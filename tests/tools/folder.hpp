// A content folder on disk, and the real `hindsight` program to run on it.
#pragma once

#include <gmock/gmock.h>

#include "hindsight/core/pack.hpp"
#include "tests/support/process.hpp"

namespace hs {

void PrintTo(Cell cell, std::ostream* out);
void PrintTo(Vec2 point, std::ostream* out);
void PrintTo(Color color, std::ostream* out);

}  // namespace hs

namespace hs::test {

class Folder {
public:
    // It starts with the default palette: r, g and b.
    Folder();

    std::string path(const std::string& name = "") const;
    std::string outside(const std::string& name) const { return scratch_.path(name); }
    std::string write(const std::string& name, std::string_view bytes) const;
    std::string write(const std::string& name, const Image& image) const;

    // Into `outside("out.pack")`.
    Finished run_bake() const;

    // Throws, which fails the test, if baking does not succeed.
    Pack bake() const;

    // Expects a clean failure, and gives its messages with the folder's own path taken out.
    std::string errors() const;

private:
    Scratch scratch_;
};

// The pack of a folder, and the messages for one, whose only other file is "a.toml".
Pack bake_toml(std::string_view toml);
std::string errors_in(std::string_view toml);

std::string repeated(const std::string& text, i32 times);

// One of the default palette's letters for each pixel, and "?" for any other colour.
using TextRows = std::vector<std::string>;
TextRows rows_of(const Image& image);
Image image_of(const TextRows& rows);

// What a renderer would draw for a patch, on a clear image, with the pen at `pen`.
Image draw(const Assets& assets, const Patch& patch, Cell size, Vec2 pen);
Image frame_of(const Assets& assets, Name picture, i32 frame = 0);

}  // namespace hs::test
