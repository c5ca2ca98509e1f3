// A model seen from above: parts are laid on a field of heights, which is then lit, outlined and
// brought down to pixels. Places and sizes run from -1 to 1 along the picture's width.
#pragma once

#include <functional>

#include "hindsight/core/assets.hpp"

namespace hs {

enum class Finish : u8 { hull, trim, metal, glass, glow };

struct Solid {
    std::vector<Vec2> corners;  // one makes a disc, and two a rod
    float radius = 0;           // by which it is grown
    float base = 0;             // the height of its edge
    float bevel = 0.04F;        // how far in it goes on rising
    bool round = false;         // it rises as a dome, not a slope
    Finish finish = Finish::hull;
    float hole = 0;  // above 0, it is only a band of this width
    i32 group = 0;   // parts of one group above 0 have no seam between them
};

class Relief {
public:
    struct Point {
        float height = 0;
        float tone = 0;  // added to the light that it gets
        i32 part = 0;    // 0 where there is nothing
        Finish finish = Finish::hull;
    };

    explicit Relief(Cell size);

    float pixel() const { return 2 / to_float(size_.x); }

    void add(const Solid& part);

    // Gives the hull inside the part its finish, and changes no height.
    void paint(const Solid& part);

    void for_each(const std::function<void(Vec2 at, Point& point)>& change);

    // The colours are in the order of `Finish`.
    Image lit(std::span<const Color> colors) const;

private:
    void cover(const Solid& part, const std::function<void(Point&, float inside)>& change);
    Vec2 place_of(Cell sample) const;
    const Point& at(Cell sample) const;
    float light_at(Cell sample) const;
    Color color_of(Cell pixel, std::span<const Color> colors) const;

    Cell size_;
    Cell samples_;
    std::vector<Point> points_;
    i32 parts_ = 0;
};

}  // namespace hs
