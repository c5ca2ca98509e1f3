// The band across the top of the window that tells a developer of errors and reloads. It has its
// own copy of the font, so no edit can make it unreadable. All that it says goes to stderr too.
#pragma once

#include "hindsight/render/canvas.hpp"
#include "hindsight/render/list_renderer.hpp"

namespace hs {

// It never moves, because its parts refer to each other.
class Placard {
public:
    // Each has its own error, which stays until it is replaced or cleared.
    enum class Subject : u8 { content, code, build };

    Placard(const Assets& assets, Painter painter);

    void set_error(Subject subject, const std::string& message);
    void clear_error(Subject subject) { set_error(subject, ""); }

    // These two pass after a while.
    void warn(const std::string& message);
    void note(const std::string& message);

    // Over whatever the window shows. `status` is a line for this frame alone.
    void draw(double seconds, Cell window, const std::string& status);

private:
    struct Passing {
        std::string text;
        double seconds_left = 0;
    };

    Assets fonts_;
    Brushes brushes_;
    ListRenderer renderer_{brushes_};
    Easel easel_{&fonts_};
    std::array<std::string, 3> errors_;
    Passing warnings_;
    Passing note_;
};

}  // namespace hs
