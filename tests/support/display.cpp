#include "tests/support/display.hpp"

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

namespace hs::test {
namespace {

constexpr Cell display_size{1280, 720};

}  // namespace

bool eventually(const std::function<bool()>& holds) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(20ms);
    }
    return true;
}

Display::Display()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-nolisten",
               "tcp", "-fbdir", folder_.path()}) {
    if (!eventually([this] { return server_.out_so_far().ends_with('\n'); }))
        throw std::runtime_error("Xvfb did not start");
    setenv("DISPLAY", (":" + std::to_string(std::stoi(server_.out_so_far()))).c_str(), 1);
    unsetenv("WAYLAND_DISPLAY");
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    // D-Bus and the GLX driver keep memory to the end of any program that opens a window.
    setenv("LSAN_OPTIONS", "detect_leaks=0", 1);
}

Display::~Display() {
    server_.signal(SIGTERM);
    server_.wait();
    for (const char* name : {"DISPLAY", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "LSAN_OPTIONS"})
        unsetenv(name);
}

void Display::arrange(const std::string& title, Cell corner, Cell size) {
    // SDL may replace its first window, so a failure is tried again.
    const std::vector<std::string> command{"xdotool",
                                           "search",
                                           "--onlyvisible",
                                           "--name",
                                           "^" + title + "$",
                                           "windowmove",
                                           std::to_string(corner.x),
                                           std::to_string(corner.y),
                                           "windowsize",
                                           std::to_string(size.x),
                                           std::to_string(size.y),
                                           "windowfocus"};
    if (!eventually([&] { return run(command).status == 0; }))
        throw std::runtime_error("no window is called " + title);
}

void Display::xdotool(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "xdotool");
    if (const Finished done = run(arguments); done.status != 0) throw std::runtime_error(done.err);
}

// Xvfb keeps its screen in an XWD file, which ends with the pixels as blue, green, red and a spare.
Image Display::screenshot() const {
    const std::string file = read_text(folder_.path("Xvfb_screen0"));
    Image image = Image::blank(display_size);
    std::copy(file.end() - count(image.pixels), file.end(), image.pixels.begin());
    for (std::size_t i = 0; i < image.pixels.size(); i += 4) {
        std::swap(image.pixels[i], image.pixels[i + 2]);
        image.pixels[i + 3] = 255;
    }
    return image;
}

}  // namespace hs::test
