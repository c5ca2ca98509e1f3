// The canvas's lines and shapes.
#include "hindsight/render/canvas.hpp"

namespace hs {

Shape Canvas::shape_at(Vec2 pos, const ShapeStyle& style) {
    return {.pos = pos,
            .step = easel_.motion.follow(style.track, {pos}, style.snap).pos,
            .outline = style.width,
            .blur = style.blur.value_or(easel_.screen.scaling == Scaling::pixel ? 0 : 1),
            .color = style.color};
}

void Canvas::line(Vec2 from, Vec2 to, const ShapeStyle& style) {
    const float width = style.width > 0 ? style.width : 1;
    Shape shape = shape_at(from, style);
    // Through the middle of pixels, so that a line of odd width covers that many and no more.
    const bool centred = easel_.screen.scaling == Scaling::pixel && round_to_int(width) % 2 == 1;
    shape.a = (to - from) / 2 + (centred ? Vec2{0.5F, 0.5F} : Vec2{});
    shape.b = Vec2{distance(from, to) + width, width} / 2;
    if (distance(from, to) > 0) shape.axis = direction(from, to);
    shape.radius = width / 2;
    shape.outline = 0;
    easel_.list.add(shape, style.depth);
}

void Canvas::rect(const Rect& area, const ShapeStyle& style) {
    const Vec2 half = area.size() / 2;
    if (half.x <= 0 || half.y <= 0) return;
    // Pixel screens round `pos`, and it is the corner that should land on a whole pixel.
    Shape shape = shape_at(area.min, style);
    shape.a = half;
    shape.b = half;
    shape.radius = min(style.rounding, min(half.x, half.y));
    easel_.list.add(shape, style.depth);
}

void Canvas::circle(Vec2 center, float radius, const ShapeStyle& style) {
    if (radius <= 0) return;
    Shape shape = shape_at(center, style);
    shape.b = {radius, radius};
    shape.radius = radius;
    easel_.list.add(shape, style.depth);
}

void Canvas::polygon(std::span<const Vec2> corners, const ShapeStyle& style) {
    if (corners.empty()) return;
    Vec2 middle;
    for (const Vec2 corner : corners) middle += corner / to_float(count(corners));

    Shape slice = shape_at(middle, style);
    slice.axis = {};
    for (i32 i = 0; i < count(corners); ++i) {
        const Vec2 next = corners[(i + 1) % count(corners)];
        if (style.width > 0) {
            line(corners[i], next, style);
            continue;
        }
        slice.a = corners[i] - middle;
        slice.b = next - middle;
        if (cross(slice.a, slice.b) != 0) easel_.list.add(slice, style.depth);
    }
}

}  // namespace hs
