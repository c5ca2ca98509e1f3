// The window, its OpenGL context and the devices that play in it. There is one at a time.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "hindsight/core/error.hpp"
#include "hindsight/platform/events.hpp"

namespace hs {

class Window {
public:
    // Its size is the largest whole multiple of `picture` that fits the display with room to spare.
    static Result<Window> open(const std::string& title, Cell picture);

    Window(Window&& other) noexcept;
    ~Window();

    // Calls `frame` with the seconds since the call before, and shows what it drew, until it
    // returns false. `rate` is the most calls a second, or 0 for the display's own rate. In a
    // browser the calls come after `run` has returned, so `frame` must own what it uses.
    void run(i32 rate, const std::function<bool(double seconds)>& frame);

    std::vector<Event> poll();
    Cell pixel_size() const;

    void set_full_screen(bool full);
    static void set_typing(bool typing);  // letters arrive only while this is on
    static void show_pointer(bool shown);
    static void rumble(i64 source, float strength, float seconds);

    // What is printed on the key at this position in the player's layout.
    static std::string key_label(Control key);

private:
    struct Parts;

    explicit Window(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace hs
