// The canvas's sprites, one at a time and by the column.
#include "hindsight/render/canvas.hpp"

namespace hs {
namespace {

constexpr Vec2 placeholder_size{12, 12};

Vec2 scale_of(const SpriteStyle& style) {
    return {style.flip ? -style.scale.x : style.scale.x, style.scale.y};
}

template <class T>
T value_at(std::span<const T> column, std::size_t row, T otherwise) {
    return column.empty() ? otherwise : column[row];
}

template <class T>
void stream(DrawList& list, Swarm& swarm, Attribute attribute, std::span<const T> column) {
    if (!column.empty())
        swarm.streams[static_cast<std::size_t>(attribute)] = list.add_column(column);
}

bool lengths_agree(const SpriteColumns& columns) {
    const std::array sizes{columns.step.size(), columns.angle.size(), columns.tint.size(),
                           columns.age.size(), columns.picture.size()};
    return std::ranges::all_of(
        sizes, [&](std::size_t size) { return size == 0 || size == columns.pos.size(); });
}

// A swarm shows few different frames, so most look-ups are answered from the last few.
class FaceFinder {
public:
    FaceFinder(const Catalog<Picture>& pictures, Vec2 scale) : pictures_(pictures), scale_(scale) {}

    const Face& find(Ref<Picture> name, i32 age) {
        Recent& recent = recent_[(name.hash() + static_cast<u32>(age)) % recent_.size()];
        if (recent.hash != name.hash() || recent.age != age) [[unlikely]]
            recent = {name.hash(), age, look_up(name, age)};
        return recent.face;
    }

    // The page that every face was on, if they all exist and share one.
    std::optional<i32> page() const { return usable_ ? page_ : std::nullopt; }

private:
    struct Recent {
        u64 hash = 1;  // the empty name's is 0
        i32 age = 0;
        Face face;
    };

    Face look_up(Ref<Picture> name, i32 age) {
        const Picture* picture = pictures_.find(name);
        const Patch patch = picture ? picture->frame_at(age).patch : Patch{};
        usable_ =
            usable_ && picture && (patch.size.x == 0 || page_.value_or(patch.page) == patch.page);
        if (patch.size.x > 0) page_ = patch.page;
        return face_of(patch, scale_);
    }

    const Catalog<Picture>& pictures_;
    Vec2 scale_;
    std::array<Recent, 64> recent_;
    std::optional<i32> page_;
    bool usable_ = true;
};

}  // namespace

Quad Canvas::quad_at(Vec2 pos, const SpriteStyle& style) {
    const auto moved = easel_.motion.follow(style.track, {pos, style.angle}, style.snap);
    return {pos, moved.pos, style.angle, moved.angle, {}, style.tint, style.flash};
}

void Canvas::sprite(Ref<Picture> picture, Vec2 pos, const SpriteStyle& style) {
    const Picture* found = easel_.assets->pictures.find(picture);
    if (!found) return placeholder(picture, pos, style);
    const Patch& patch = found->frame_at(style.age.value_or(clock())).patch;
    Quad quad = quad_at(pos, style);
    quad.face = face_of(patch, scale_of(style));
    easel_.list.add(quad, {patch.page}, style.depth);
}

Vec2 Canvas::size_of(Ref<Picture> picture) const {
    const Picture* found = easel_.assets->pictures.find(picture);
    return found ? found->size.vec() : placeholder_size;
}

// The edges repeat the pixel beside a corner, so an ornament in the middle of one is not smeared.
void Canvas::panel(Ref<Picture> picture, const Rect& area, i32 border, const SpriteStyle& style) {
    const Picture* found = easel_.assets->pictures.find(picture);
    if (!found) return placeholder(picture, area.center(), style);
    const Patch& whole = found->frame_at(style.age.value_or(clock())).patch;
    border = max(min(border, (min(whole.size.x, whole.size.y) - 1) / 2), 0);

    struct Band {
        i32 source;
        i32 length;
        float from;
        float to;
    };
    const auto bands = [border](i32 source_length, float length) {
        const float edge = to_float(border);
        return std::array<Band, 3>{{{0, border, 0, edge},
                                    {border, 1, edge, length - edge},
                                    {source_length - border, border, length - edge, length}}};
    };
    Quad quad = quad_at(area.min, style);
    for (const Band& y : bands(whole.size.y, area.size().y)) {
        for (const Band& x : bands(whole.size.x, area.size().x)) {
            quad.face = face_of(
                {.corner = whole.corner + Cell{x.source, y.source}, .size = {x.length, y.length}},
                {});
            quad.face.box = {{x.from, y.from}, {x.to, y.to}};
            easel_.list.add(quad, {whole.page}, style.depth);
        }
    }
}

// Each name has a colour of its own, so that a game can be played before it has any art.
void Canvas::placeholder(Ref<Picture> picture, Vec2 pos, const SpriteStyle& style) {
    easel_.missing.note(picture);
    const Color color = rgb(static_cast<u32>(scramble(picture.hash())) | 0x606060);
    const Rect box = Rect::around(pos, placeholder_size);
    rect(box, {.color = color.faded(0.5F),
               .depth = style.depth,
               .track = style.track,
               .snap = style.snap});
    rect(box, {.color = color, .width = 1, .depth = style.depth, .track = style.track});
    text({pos.x, box.max.y}, Text::verbatim(picture.str()),
         {.color = color,
          .outline = black,
          .align = Align::center,
          .depth = style.depth,
          .track = style.track});
}

void Canvas::sprites(Ref<Picture> picture, const SpriteColumns& columns, const SpriteStyle& style) {
    HS_ASSERT(lengths_agree(columns), "the columns of a swarm differ in length");
    if (columns.pos.empty()) return;

    // When all show the same frame, one face serves them all.
    const bool alike = columns.picture.empty() && columns.age.empty();
    const std::size_t rows = alike ? 1 : columns.pos.size();
    if (easel_.faces.size() < rows) easel_.faces.resize(rows);
    const std::span faces = std::span(easel_.faces).first(rows);

    FaceFinder finder(easel_.assets->pictures, scale_of(style));
    const i32 age = style.age.value_or(clock());
    for (std::size_t row = 0; row < rows; ++row) {
        faces[row] =
            finder.find(value_at(columns.picture, row, picture), value_at(columns.age, row, age));
    }
    if (!finder.page()) return sprites_one_by_one(picture, columns, style);

    Swarm swarm{
        .common = {
            .angle = style.angle, .face = faces[0], .tint = style.tint, .flash = style.flash}};
    if (!alike) {
        const Swarm::Stream both = easel_.list.add_column<Face>(faces);
        swarm.streams[static_cast<std::size_t>(Attribute::box)] = both;
        swarm.streams[static_cast<std::size_t>(Attribute::texels)] = {
            both.buffer, both.offset + i32{offsetof(Face, texels)}, both.stride};
    }
    add_swarm(columns, swarm, *finder.page(), style.depth);
}

void Canvas::add_swarm(const SpriteColumns& columns, Swarm swarm, i32 page, float depth) {
    DrawList& list = easel_.list;
    stream(list, swarm, Attribute::pos, columns.pos);
    stream(list, swarm, Attribute::step, columns.step);
    stream(list, swarm, Attribute::angle, columns.angle);
    stream(list, swarm, Attribute::tint, columns.tint);
    list.add(swarm, count(columns.pos), {page}, depth);
}

// For a swarm that one draw call cannot show: it spans atlas pages, or lacks a picture.
void Canvas::sprites_one_by_one(Ref<Picture> picture, const SpriteColumns& columns,
                                SpriteStyle style) {
    style.track = {};
    for (std::size_t row = 0; row < columns.pos.size(); ++row) {
        const Ref<Picture> name = value_at(columns.picture, row, picture);
        const Picture* found = easel_.assets->pictures.find(name);
        if (!found) {
            placeholder(name, columns.pos[row], style);
            continue;
        }
        const Patch& patch =
            found->frame_at(value_at(columns.age, row, style.age.value_or(clock()))).patch;
        const Vec2 step = value_at(columns.step, row, {});
        const float angle = value_at(columns.angle, row, style.angle);
        const Color tint = value_at(columns.tint, row, style.tint);
        easel_.list.add(
            {columns.pos[row], step, angle, 0, face_of(patch, scale_of(style)), tint, style.flash},
            {patch.page}, style.depth);
    }
}

}  // namespace hs
