#include "hindsight/sim/outline.hpp"

namespace hs {
namespace {

// A way to walk from a corner of the grid, and the cells on either hand, from that corner's cell.
struct Heading {
    Cell step;
    Cell left;
    Cell right;
};

// Each is a right turn from the one before.
constexpr std::array<Heading, 4> headings{{{{1, 0}, {0, -1}, {0, 0}},
                                           {{0, 1}, {0, 0}, {-1, 0}},
                                           {{-1, 0}, {-1, 0}, {-1, -1}},
                                           {{0, -1}, {-1, -1}, {0, -1}}}};
constexpr i32 east = 0;

// Every loop has an edge that runs east, so only those need be marked as walked.
class Tracer {
public:
    Tracer(const TileGrid& grid, Outside outside)
        : grid_(grid),
          outside_(outside),
          walked_(static_cast<std::size_t>(grid.size.x) * (grid.size.y + 1)) {}

    bool starts_a_loop(Cell corner) const {
        return solid(corner + headings[east].right) && !solid(corner + headings[east].left) &&
               walked_[grid_.index(corner)] == 0;
    }

    Outline walk(Cell start) {
        Outline outline;
        Cell corner = start;
        i32 heading = east;
        for (bool turned = true; outline.empty() || corner != start || heading != east;) {
            if (turned) outline.push_back(grid_.bounds(corner).min);
            if (heading == east) walked_[grid_.index(corner)] = 1;
            corner = corner + headings[heading].step;
            const i32 next = way_on(corner, heading);
            turned = next != heading;
            heading = next;
        }
        return outline;
    }

private:
    bool solid(Cell cell) const {
        return grid_.contains(cell) ? grid_.solid(cell) : outside_ == Outside::solid;
    }

    // Trying the left first is what joins cells that meet at a corner.
    i32 way_on(Cell corner, i32 heading) const {
        if (solid(corner + headings[heading].left)) return (heading + 3) % 4;
        return solid(corner + headings[heading].right) ? heading : (heading + 1) % 4;
    }

    const TileGrid& grid_;
    Outside outside_;
    Bytes walked_;
};

Outline without_straight_corners(const Outline& outline) {
    constexpr float least_turn = 0.01F;  // as a sine
    Outline kept;
    for (i32 i = 0; i < count(outline); ++i) {
        const Vec2 in = direction(outline[(i + count(outline) - 1) % count(outline)], outline[i]);
        const Vec2 out = direction(outline[i], outline[(i + 1) % count(outline)]);
        if (abs(cross(in, out)) > least_turn) kept.push_back(outline[i]);
    }
    return kept;
}

}  // namespace

std::vector<Outline> trace_outlines(const TileGrid& grid, Outside outside) {
    Tracer tracer(grid, outside);
    std::vector<Outline> outlines;
    for (i32 y = 0; y <= grid.size.y; ++y) {
        for (i32 x = 0; x < grid.size.x; ++x) {
            if (tracer.starts_a_loop({x, y})) outlines.push_back(tracer.walk({x, y}));
        }
    }
    return outlines;
}

Outline bevelled(const Outline& outline, float cut) {
    constexpr float nearly_half = 0.499F;  // a sliver between two cuts has no sure direction
    if (cut <= 0) return outline;
    Outline corners;
    for (i32 i = 0; i < count(outline); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % count(outline)];
        if (cut >= distance(from, to) * nearly_half) {
            corners.push_back((from + to) / 2);
        } else {
            corners.push_back(from + direction(from, to) * cut);
            corners.push_back(to - direction(from, to) * cut);
        }
    }
    return without_straight_corners(corners);
}

}  // namespace hs
