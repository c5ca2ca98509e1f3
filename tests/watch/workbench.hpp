// A copy of the game Tinker and of its content, running under --watch in a real window.
#pragma once

#include <gmock/gmock.h>

#include "tests/support/display.hpp"

namespace hs::test {

constexpr const char* tinker_path = HS_BIN "/tinker";
constexpr const char* rebuilt_path = HS_BIN "/tinker_rebuilt";

// The window is three times the size of the picture, and not where it would open.
constexpr Cell window_corner{40, 30};
constexpr Cell sky_pixel{590, 290};
constexpr Cell tile_pixel{45, 255};

constexpr Color blue = rgb(0x0000ff);
constexpr Color green = rgb(0x00ff00);
constexpr Color red = rgb(0xff0000);
constexpr Color yellow = rgb(0xffff00);

class Workbench : public testing::Test {
protected:
    Workbench();

    // Gets past the menus into a game.
    void start(const std::vector<std::string>& options = {"--watch"});
    Finished quit();

    // Replaces words in a file of the content, writing over it.
    void edit(const std::string& file, std::string_view from, std::string_view to) const;
    std::string content(const std::string& file) const { return shop.path("my content/" + file); }

    // Puts another of the build's programs in the game's place, as a linker does.
    void rebuild_as(const std::string& program) const;

    static void press(const std::string& key) { Display::xdotool({"key", key}); }

    // These wait until it is so.
    bool says(std::string_view line) const;  // as its latest
    bool tells(std::string_view words, i32 times = 1) const;
    bool shows(Cell pixel, Color color) const;
    bool shows_error(bool shown = true) const;
    bool shows_menu() const;

    Color pixel_at(Cell pixel) const { return display.screenshot().get(window_corner + pixel); }

    Display display;
    Scratch shop;
    std::optional<Process> game;
};

}  // namespace hs::test
