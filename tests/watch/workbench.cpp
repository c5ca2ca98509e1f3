#include "tests/watch/workbench.hpp"

#include <csignal>
#include <fstream>

namespace hs::test {

namespace fs = std::filesystem;

Workbench::Workbench() {
    fs::copy(HS_SOURCE "/tests/watch/tinker/content", content(""));
    fs::copy(tinker_path, shop.path("tinker"));
    shop.write("tinker.watch", std::string(".\nmy content\n") + tool_path + "\n");
}

void Workbench::start(const std::vector<std::string>& options) {
    std::vector<std::string> command{shop.path("tinker"), "play", "--data-dir", shop.path("data")};
    command.insert(command.end(), options.begin(), options.end());
    game.emplace(command);
    ASSERT_TRUE(says("at the title"));
    Display::arrange("Tinker", window_corner, {600, 300});
    ASSERT_TRUE(eventually([&] {
        press("Return");
        return game->out_so_far().find("pets") != std::string::npos;
    }));
    ASSERT_TRUE(shows(sky_pixel, blue));
}

Finished Workbench::quit() {
    game->signal(SIGTERM);
    return game->wait();
}

void Workbench::edit(const std::string& file, std::string_view from, std::string_view to) const {
    std::string text = read_text(content(file));
    std::ofstream(content(file)) << text.replace(text.find(from), from.size(), to);
}

void Workbench::rebuild_as(const std::string& program) const {
    fs::remove(shop.path("tinker"));
    fs::copy(HS_BIN "/" + program, shop.path("tinker"));
}

bool Workbench::says(std::string_view line) const {
    return eventually(
        [&] { return ("\n" + game->out_so_far()).ends_with("\n" + std::string(line) + "\n"); });
}

bool Workbench::tells(std::string_view words, i32 times) const {
    return eventually([&] {
        const std::string told = game->err_so_far();
        i32 found = 0;
        for (auto at = told.find(words); at != std::string::npos; at = told.find(words, at + 1))
            ++found;
        return found >= times;
    });
}

bool Workbench::shows(Cell pixel, Color color) const {
    return eventually([&] { return pixel_at(pixel) == color; });
}

// The band is dark red, and this corner of it has no letters.
bool Workbench::shows_error(bool shown) const {
    return eventually([&] {
        const Color band = pixel_at({598, 1});
        return (band.r > 100 && band.r < 150 && band.g < 40 && band.b < 60) == shown;
    });
}

// A menu shades the sky.
bool Workbench::shows_menu() const {
    return eventually([&] {
        const Color sky = pixel_at(sky_pixel);
        const u8 brightest = max(sky.r, sky.b);
        return brightest > 30 && brightest < 150;
    });
}

}  // namespace hs::test
