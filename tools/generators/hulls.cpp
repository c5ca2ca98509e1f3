// The five styles of hull. The numbers are proportions, chosen by eye.
#include "tools/generators/shipyard.hpp"

namespace hs {
namespace {

Solid mirrored(Solid part) {
    for (Vec2& corner : part.corners) corner.y = -corner.y;
    return part;
}

std::vector<Vec2> box(Vec2 middle, Vec2 half) {
    return {middle - half, middle + Vec2{half.x, -half.y}, middle + half,
            middle + Vec2{-half.x, half.y}};
}

Solid rod(Vec2 from, Vec2 to, float radius, float base, Finish finish) {
    return {{from, to}, radius, base, radius, true, finish};
}

Solid dome(Vec2 at, float radius, float base, Finish finish) {
    return rod(at, at, radius, base, finish);
}

// A housing with a lit nozzle behind it, on one side or on the middle line.
void add_engine(Shipyard& yard, Vec2 tail, Vec2 size, Finish housing, bool pair = true) {
    const float r = size.y;
    for (const Solid& part :
         {Solid{box(tail + Vec2{r * 0.6F, 0}, {r * 0.6F, r * 0.62F}), 0, 0.08F, r / 2, false,
                Finish::glow},
          rod(tail + Vec2{1.5F * r, 0}, tail + Vec2{size.x / 2, 0}, r * 0.95F, 0.12F,
              Finish::metal),
          rod(tail + Vec2{2.6F * r, 0}, tail + Vec2{max(size.x, 3 * r), 0}, r, 0.14F, housing)}) {
        pair ? yard.add_pair(part) : yard.add(part);
    }
}

void add_turret(Shipyard& yard, Vec2 at, float base) {
    const float r = 4.2F * yard.pixel;
    yard.add_pair(dome(at, r * 1.3F, base - r, Finish::metal));
    yard.add_pair(rod(at, at + Vec2{2.3F * r, 0}, r * 0.3F, base + r / 4, Finish::metal));
    yard.add_pair(dome(at, r * 0.85F, base + r / 4, Finish::trim));
}

// Small boxes, vents and lamps, which give a large hull its scale.
void add_fittings(Shipyard& yard, const Rect& deck, float base) {
    for (i32 i = 0; i < yard.room_for(14) - 3; ++i) {
        const Vec2 at = yard.rng.inside(deck);
        const Vec2 half = Vec2{yard.any(2, 7), yard.any(1.5F, 3)} * yard.pixel;
        if (i % 4 == 3) {
            yard.add_pair(dome(at, 1.4F * yard.pixel, base + 0.1F, Finish::glow));
        } else {
            yard.add_pair({box(at, half), 0, base, 1.5F * yard.pixel, false,
                           i % 2 ? Finish::metal : Finish::hull});
        }
    }
}

void add_wing(Shipyard& yard, Vec2 root, float span, float base) {
    const float chord = yard.any(0.45F, 0.75F);
    const float lead = clamp(root.x - yard.any(-0.1F, 1.1F) * span - 0.15F, -0.7F, 0.5F);
    const float trail = lead - yard.any(0.1F, 0.25F);
    const float tip = span - 0.05F;
    const Vec2 back{max(root.x - chord - 0.2F, -0.85F), root.y};
    yard.add_pair(
        {{root, {lead, tip}, {trail, tip}, {back.x - 0.05F, lerp(root.y, tip, 0.35F)}, back},
         0,
         base,
         0.06F});
    const float stripe = lerp(root.y, tip, yard.any(0.6F, 0.75F));
    yard.paint_pair({.corners = box({0, stripe}, {1, span * 0.09F}), .finish = Finish::trim});
    const float barrel = max(0.028F, 1.3F * yard.pixel);
    yard.add_pair(rod({trail, tip}, {lead + yard.any(0.15F, 0.45F), tip}, barrel, base + 0.04F,
                      Finish::metal));
    yard.add_pair(rod({trail, tip}, {lead, tip}, barrel * 1.5F, base + 0.05F, Finish::trim));
}

void draw_wedge(Shipyard& yard) {
    const bool large = yard.room_for(90) > 0;
    const float body = min(yard.beam * (large ? 0.66F : 0.4F), 0.3F);
    const float shoulder = yard.any(-0.1F, 0.35F);
    if (yard.rng.chance(0.6F)) add_wing(yard, {0.62F, body * 0.3F}, yard.beam * 0.6F, 0);
    add_wing(yard, {yard.any(0, 0.35F), body * 0.5F}, yard.beam, 0.03F);
    add_engine(yard, {-1, body * 0.85F}, {yard.any(0.5F, 0.8F), body * 0.42F}, Finish::hull);
    if (large) add_engine(yard, {-0.98F, 0}, {0.4F, body * 0.4F}, Finish::metal, false);
    yard.add_whole({{{0.99F, body * 0.12F},
                     {shoulder + 0.3F, body * 0.65F},
                     {shoulder, body},
                     {-0.55F, body},
                     {-0.8F, body * 0.45F}},
                    0,
                    0.12F,
                    body * 0.5F});
    yard.paint_pair(
        {.corners = {{1, 0}, {0.66F, 0}, {0.55F, body}, {1, body}}, .finish = Finish::trim});
    const float deck = 0.12F + body * 0.38F;
    yard.add_whole(
        {{{shoulder, body * 0.2F}, {shoulder - 0.25F, body * 0.45F}, {-0.66F, body * 0.36F}},
         0,
         deck,
         body * 0.2F,
         false,
         large ? Finish::hull : Finish::trim});
    if (!large)
        return yard.add(
            rod({shoulder + 0.08F, 0}, {shoulder + 0.3F, 0}, body * 0.42F, deck, Finish::glass));
    add_fittings(yard, {{-0.6F, 0}, {shoulder, body * 0.75F}}, deck + body * 0.16F);
    yard.add(
        {box({-0.42F, 0}, {0.06F, body * 0.5F}), 0.02F, deck + 0.1F, 0.03F, false, Finish::trim});
    yard.add(
        rod({-0.36F, -body * 0.3F}, {-0.36F, body * 0.3F}, 0.022F, deck + 0.15F, Finish::glow));
    for (i32 i = 0; i < yard.room_for(50); ++i)
        add_turret(yard, {shoulder + 0.28F - 0.24F * to_float(i), i == 0 ? 0 : body * 0.68F},
                   deck + 0.1F);
}

void draw_pods(Shipyard& yard) {
    const i32 rows = clamp(yard.room_for(30), 1, 5);
    const i32 columns = yard.beam / yard.pixel > 34 ? 2 : 1;
    const float spine = yard.beam * 0.24F;
    const Vec2 cell{1.1F / to_float(rows), (yard.beam * 0.97F - spine) / to_float(columns)};
    for (i32 row = 0; row < rows; ++row) {
        const float x = -0.62F + cell.x * (to_float(row) + 0.5F);
        yard.add(
            rod({x, -yard.beam * 0.6F}, {x, yard.beam * 0.6F}, cell.x * 0.16F, 0, Finish::metal));
        const bool tanks = yard.rng.chance(0.4F);
        const bool painted = yard.rng.chance(0.45F);
        for (i32 column = 0; column < (row == rows - 1 ? 1 : columns); ++column) {
            const Vec2 at{x, spine + cell.y * (to_float(column) + 0.5F)};
            const float r = min(cell.x, cell.y) * (tanks ? 0.47F : 0.18F);
            const Vec2 half = cell * 0.47F - Vec2{r, r};
            yard.add_pair({box(at, half), r, 0.06F, r, true,
                           painted != (column == 1) ? Finish::trim : Finish::hull});
            yard.add_pair({box(at, {max(cell.x * 0.06F, yard.pixel), cell.y * 0.44F}), 0, 0.07F + r,
                           yard.pixel, false, Finish::metal});
        }
    }
    add_engine(yard, {-1, yard.beam * 0.42F}, {0.3F, min(yard.beam * 0.22F, 0.12F)}, Finish::trim);
    yard.add({box({-0.68F, 0}, {0.06F, yard.beam * 0.5F}), 0.05F, 0.2F, 0.06F, true});
    yard.add(rod({-0.6F, 0}, {0.6F, 0}, spine, 0.12F, Finish::metal));
    yard.add(rod({-0.5F, 0}, {0.3F, 0}, spine * 0.5F, 0.14F + spine * 0.6F, Finish::hull));
    add_fittings(yard, {{-0.55F, 0}, {0.45F, spine * 0.7F}}, 0.16F + spine);
    const float cab = min(yard.beam * yard.any(0.45F, 0.6F), 0.3F);
    yard.add(rod({0.6F, 0}, {0.98F - cab, 0}, cab, 0.18F, Finish::hull));
    yard.paint_pair({.corners = box({0.55F, 0}, {0.04F, cab}), .finish = Finish::trim});
    yard.add(rod({0.98F - cab * 0.6F, -cab * 0.3F}, {0.98F - cab * 0.6F, cab * 0.3F}, cab * 0.26F,
                 0.2F + cab * 0.7F, Finish::glass));
}

Vec2 on_curve(const std::array<Vec2, 3>& curve, float t) {
    return lerp(lerp(curve[0], curve[1], t), lerp(curve[1], curve[2], t), t);
}

// It tapers from `root`'s radius to a point.
void add_tendril(Shipyard& yard, const std::array<Vec2, 3>& curve, Solid root) {
    constexpr i32 beads = 24;
    const float thickest = root.radius;
    root.group = count(yard.parts) + 1;
    for (i32 i = 0; i < beads; ++i) {
        const float t = to_float(i) / beads;
        root.corners = {on_curve(curve, t), on_curve(curve, t + 1.0F / beads)};
        root.radius = root.bevel = lerp(thickest, 0.9F * yard.pixel, t);
        yard.add_pair(root);
    }
}

void add_fin(Shipyard& yard, float front, Vec2 tip, float base) {
    const Vec2 back{max(front - yard.any(0.7F, 1), -0.75F), 0};
    const std::array<Vec2, 3> lead{
        {{front, 0}, {front + yard.any(-0.2F, 0.15F), tip.y * 0.95F}, tip}};
    const std::array<Vec2, 3> trail{{tip, {lerp(front, back.x, 0.55F), tip.y * 0.55F}, back}};
    Solid fin{{}, 0, base, 0.1F, true, Finish::trim};
    for (i32 i = 0; i <= 8; ++i) fin.corners.push_back(on_curve(lead, to_float(i) / 8));
    for (i32 i = 1; i <= 8; ++i) fin.corners.push_back(on_curve(trail, to_float(i) / 8));
    yard.add_pair(fin);
    const i32 ribs = clamp(yard.room_for(36), 1, 4);
    for (i32 i = 1; i <= ribs; ++i) {
        const float t = to_float(i) / to_float(ribs + 1);
        const Vec2 end = on_curve(trail, t * 0.8F);
        add_tendril(yard, {{{lerp(front, back.x, t * 0.6F), 0}, lerp(lead[1], trail[1], t), end}},
                    dome({}, 0.035F, base + 0.07F, Finish::hull));
    }
    add_tendril(yard, lead, dome({}, 0.09F, base + 0.07F, Finish::hull));
    for (i32 i = 2; i <= ribs + 1; ++i)
        yard.add_pair(dome(on_curve(lead, 0.16F * to_float(i)), 0.012F + yard.pixel, base + 0.2F,
                           Finish::glow));
}

void draw_grown(Shipyard& yard) {
    const float body = min(yard.beam * yard.any(0.34F, 0.46F), 0.3F);
    for (i32 i = 0; i < 2; ++i) {
        const Vec2 end{yard.any(-0.97F, -0.85F), yard.beam * yard.any(0.05F, 0.5F)};
        add_tendril(yard, {{{-0.2F, body * 0.4F}, {-0.6F, yard.beam * yard.any(0, 0.6F)}, end}},
                    dome({}, body * 0.35F, 0, i == 0 ? Finish::trim : Finish::hull));
    }
    if (yard.room_for(100) > 0) add_fin(yard, 0, {-0.75F, yard.beam * 0.75F}, 0);
    const float shoulder = yard.any(0.35F, 0.6F);
    add_fin(yard, shoulder, {yard.any(-0.55F, 0.1F), yard.beam * 0.94F}, 0.04F);
    add_tendril(yard,
                {{{0.45F, body * 0.6F}, {0.8F, body * yard.any(1, 1.7F)}, {0.97F, body * 0.35F}}},
                dome({}, body * 0.36F, 0.1F, Finish::trim));
    const i32 plates = clamp(yard.room_for(13), 4, 10);
    for (i32 i = 0; i < plates; ++i) {
        const float t = to_float(i) / to_float(plates - 1);
        const float r = body * (0.35F + 0.65F * sin(t * 2.1F));
        const Vec2 at{lerp(-0.62F, 0.55F, t), 0};
        yard.add(rod(at - Vec2{0.08F, 0}, at, r, 0.14F + 0.12F * t, Finish::hull));
        const bool head = i == plates - 1;
        const float spot = head ? r * 0.4F : max(r * 0.14F, yard.pixel);
        yard.add_pair(dome(at - Vec2{head ? 0 : r * 0.7F, 0}, spot, 0.6F, Finish::glow));
    }
}

void add_plate(Shipyard& yard, Vec2 at, Vec2 half, float base, Finish finish) {
    Solid plate{box(at, half), 0, base, min(0.05F, half.y / 2), false, finish};
    for (Vec2& corner : plate.corners) corner += yard.rng.within(min(half.x, half.y) * 0.4F);
    yard.add(plate);
}

void draw_scrap(Shipyard& yard) {
    const float beam = yard.beam;
    const float body = min(beam * 0.45F, 0.3F);
    for (const float side : {-1.0F, 1.0F}) {
        const float r = min(beam * yard.any(0.17F, 0.3F), 0.17F);
        const Vec2 tail{yard.any(-1, -0.75F), side * (beam * yard.any(0.8F, 0.97F) - r)};
        const float reach = yard.any(0.6F, 1.1F);
        for (const float x : {0.35F, 0.6F})
            yard.add(rod({tail.x + x, tail.y}, {tail.x + x + 0.25F, 0}, 0.045F, 0, Finish::metal));
        add_plate(yard, {tail.x + 0.65F, tail.y / 2}, {0.17F, abs(tail.y) / 2}, 0.03F,
                  Finish::trim);
        yard.add(rod(tail + Vec2{reach, 0}, tail + Vec2{reach + 0.5F, 0},
                     max(r * 0.28F, yard.pixel), 0.1F, Finish::metal));
        add_engine(yard, tail, {reach, r}, side < 0 ? Finish::hull : Finish::trim, false);
        const float fang = yard.any(0.85F, 0.99F);
        yard.add({{{0.3F, side * body * 0.2F},
                   {0.42F, side * body * 1.4F},
                   {fang, side * body * 0.75F},
                   {0.68F, side * body * 0.45F}},
                  0,
                  0.08F,
                  0.1F,
                  false,
                  side < 0 ? Finish::trim : Finish::metal});
    }
    add_engine(yard, {-0.95F, 0}, {0.4F, body * 0.55F}, Finish::metal, false);
    yard.add_whole({{{0.72F, body * 0.3F}, {0.35F, body}, {-0.5F, body}, {-0.62F, body * 0.6F}},
                    0,
                    0.16F,
                    body * 0.35F});
    const float deck = 0.16F + body * 0.27F;
    for (i32 i = 0; i < 2 + yard.room_for(11); ++i) {
        const Vec2 at = yard.rng.inside({{-0.45F, -body}, {0.35F, body}});
        const Vec2 half = Vec2{yard.any(3, 13), yard.any(2.5F, 6)} * yard.pixel;
        const float base = deck + 0.004F * to_float(i);
        add_plate(yard, at, {min(half.x, 0.25F), half.y}, base,
                  std::array{Finish::hull, Finish::metal, Finish::hull, Finish::trim}[i % 4]);
    }
    for (i32 i = 0; i < yard.room_for(80); ++i)
        add_turret(yard, {0.1F - 0.4F * to_float(i), body * 0.6F}, deck + 0.2F);
    yard.add(rod({0.36F, -body * 0.35F}, {0.36F, body * 0.1F}, max(body * 0.16F, 1.4F * yard.pixel),
                 deck + 0.2F, Finish::glow));
}

// Its sides meet in a ridge.
Solid shard(Vec2 root, Vec2 tip, float half_width, float base, Finish finish) {
    const Vec2 widest = lerp(root, tip, 0.3F);
    const Vec2 out = perpendicular(direction(root, tip)) * half_width;
    return {{root, widest + out, tip, widest - out}, 0, base, 1, false, finish};
}

void draw_crystal(Shipyard& yard) {
    const Vec2 core{yard.any(-0.3F, 0.05F), 0};
    const float girth = min(yard.beam * 0.4F, 0.24F);
    const i32 pairs = clamp(yard.room_for(22), 2, 9);
    for (i32 i = 0; i < pairs; ++i) {
        const float t = (to_float(i) + yard.any(0.1F, 0.9F)) / to_float(pairs);
        const Vec2 root{lerp(-0.3F, 0.25F, t), 0};
        const Vec2 elbow{lerp(-0.9F, 0.35F, t),
                         yard.beam * (i % 2 == 0 ? 0.85F : 0.6F) * (0.6F + 0.4F * sin(t * pi))};
        const float base = yard.any(0, 0.08F);
        yard.add_pair(shard(root, elbow * 1.08F, girth * yard.any(0.5F, 0.9F), base, Finish::hull));
        if (i % 2 == 1) continue;
        const Vec2 knuckle = lerp(root, elbow, 0.85F);
        const Vec2 tip{min(knuckle.x + yard.any(0.5F, 1.1F), 0.98F),
                       yard.beam * yard.any(0.45F, 1)};
        const Vec2 heel = lerp(knuckle, tip, -0.2F);
        yard.add_pair(shard(heel, tip, girth * 0.55F, base + 0.05F, Finish::trim));
        yard.add_pair(shard(lerp(root, elbow, 0.3F), knuckle, max(girth * 0.1F, yard.pixel),
                            base + 0.2F, Finish::glow));
    }
    yard.add(shard(core + Vec2{0.2F, 0}, {-0.98F, 0}, girth * 0.8F, 0.12F, Finish::trim));
    yard.add(
        shard(core - Vec2{0.35F, 0}, {yard.any(0.7F, 1), 0}, girth * 1.15F, 0.16F, Finish::hull));
    yard.add(shard(core - Vec2{girth * 0.7F, 0}, core + Vec2{girth * 2.2F, 0}, girth * 0.45F, 0.5F,
                   Finish::glow));
}

}  // namespace

void Shipyard::add_pair(const Solid& part) {
    add(part);
    add(mirrored(part));
}

void Shipyard::paint_pair(const Solid& part) {
    paint.push_back(part);
    paint.push_back(mirrored(part));
}

void Shipyard::add_whole(Solid half) {
    const Solid other = mirrored(half);
    half.corners.insert(half.corners.end(), other.corners.rbegin(), other.corners.rend());
    add(half);
}

void draw_hull(Shipyard& yard, ShipStyle style) {
    switch (style) {
        case ShipStyle::wedge: return draw_wedge(yard);
        case ShipStyle::pods: return draw_pods(yard);
        case ShipStyle::grown: return draw_grown(yard);
        case ShipStyle::scrap: return draw_scrap(yard);
        case ShipStyle::crystal: return draw_crystal(yard);
    }
}

}  // namespace hs
