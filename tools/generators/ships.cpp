// Ships, stations and rocks. A station is a hull of its style, repeated round a hub.
#include "tools/generators/noise.hpp"
#include "tools/generators/shipyard.hpp"

namespace hs {
namespace {

constexpr Vec2 panel_pixels{13, 7};

// Where a copy of a hull goes.
struct Berth {
    float angle = 0;
    float scale = 1;
    float reach = 0;  // from the middle
};

Solid moved(Solid part, const Berth& berth) {
    for (Vec2& corner : part.corners)
        corner = rotate(corner * berth.scale + Vec2{berth.reach, 0}, berth.angle);
    part.radius *= abs(berth.scale);
    part.base *= abs(berth.scale);
    part.bevel *= abs(berth.scale);
    return part;
}

void launch(Relief& relief, const Shipyard& yard, const Berth& berth) {
    for (const Solid& part : yard.parts) relief.add(moved(part, berth));
    for (const Solid& part : yard.paint) relief.paint(moved(part, berth));
}

std::vector<Vec2> regular(i32 sides, float radius) {
    std::vector<Vec2> corners(sides);
    for (i32 i = 0; i < sides; ++i)
        corners[i] = direction(tau * to_float(i) / to_float(sides)) * radius;
    return corners;
}

void add_hub(Relief& relief, const ShipRecipe& recipe) {
    const bool round = recipe.style == ShipStyle::grown || recipe.style == ShipStyle::pods;
    const i32 sides = round ? 36 : recipe.arms * (recipe.arms < 5 ? 2 : 1);
    const auto band = [&](float radius, float width, float base, Finish finish) {
        const float bevel = width > 0 ? width / 3 : radius / 2;
        relief.add({regular(max(sides, 5), radius), 0, base, bevel, round, finish, width});
    };
    if (recipe.ring) {
        band(0.86F, 0.18F, 0, Finish::hull);
        return band(0.71F, 0.045F, 0, Finish::glow);
    }
    if (recipe.style != ShipStyle::crystal) band(0.72F, 0.13F, -0.02F, Finish::hull);
    band(0.34F, 0, 0.15F, Finish::hull);
    band(0.23F, 0.07F, 0.35F, Finish::trim);
    band(0.12F, 0, 0.35F, Finish::glow);
}

// Plates of slightly different tone, laid like bricks.
void add_panels(Relief& relief, i32 seed) {
    const Vec2 size = panel_pixels * relief.pixel();
    relief.for_each([&](Vec2 at, Relief::Point& point) {
        const i32 row = floor_to_int(abs(at.y) / size.y + 0.5F);
        const float along = at.x / size.x + 0.37F * to_float(row);
        const i32 column = floor_to_int(along);
        const bool seam = along - to_float(column) < 1 / panel_pixels.x;
        point.tone =
            seam ? -0.09F : 0.14F * (noise({to_float(column), to_float(row)}, seed) - 0.5F);
    });
}

void wreck(Relief& relief, const ShipRecipe& recipe) {
    relief.for_each([&](Vec2 at, Relief::Point& point) {
        const float soundness = noise({at.x * 3, at.y * 3}, recipe.seed, 3) - recipe.damage * 0.75F;
        if (soundness < 0) point = {};
        if (soundness < 0.06F || point.finish == Finish::glow) point.finish = Finish::metal;
        point.tone -= 0.25F * (1 - share_of(soundness, 0, 0.2F));
    });
}

}  // namespace

Image generate(const ShipRecipe& recipe) {
    const float length = to_float(recipe.length);
    const i32 rows =
        recipe.arms > 0 ? recipe.length : 2 * round_to_int(length * recipe.width / 2) + 4;
    Relief relief({recipe.length, rows});
    const float scale = recipe.arms == 0 ? 1 : recipe.ring ? 0.19F : 0.42F;
    Shipyard yard{Rng(recipe.seed), recipe.width, relief.pixel() / scale};
    draw_hull(yard, recipe.style);
    if (recipe.arms == 0) launch(relief, yard, {});
    if (recipe.arms > 0) add_hub(relief, recipe);
    for (i32 i = 0; i < recipe.arms; ++i) {
        const float angle = tau * to_float(i) / to_float(recipe.arms);
        launch(relief, yard, {angle, recipe.ring ? -scale : scale, 0.98F - scale});
    }
    if (recipe.style != ShipStyle::grown && recipe.style != ShipStyle::crystal)
        add_panels(relief, recipe.seed);
    if (recipe.damage > 0) wreck(relief, recipe);
    return relief.lit(std::array{recipe.hull, recipe.trim, lerp(rgb(0x50545f), recipe.hull, 0.15F),
                                 lerp(recipe.glow, rgb(0x102038), 0.55F), recipe.glow});
}

Image generate(const RockRecipe& recipe) {
    Rng rng(recipe.seed);
    std::array<Vec3, 7> craters;  // where, and how wide
    for (Vec3& crater : craters) {
        const Vec2 at = rng.within(0.65F);
        crater = {at.x, at.y, rng.between(0.08F, 0.24F)};
    }
    const float squash = rng.between(1, 1.35F);
    Relief relief({recipe.size, recipe.size});
    relief.for_each([&](Vec2 at, Relief::Point& point) {
        const float edge = 0.52F + 0.55F * noise({at.x * 1.4F, at.y * 1.4F}, recipe.seed, 2);
        const float left = square(min(edge, 0.98F)) - square(at.x) - square(at.y * squash);
        if (left <= 0) return;
        point = {0.7F * sqrt(left) + 0.2F * noise({at.x * 3, at.y * 3, 5}, recipe.seed, 3), 0, 1};
        for (const Vec3& crater : craters) {
            const float out = distance(at, {crater.x, crater.y}) / crater.z;
            point.height -= crater.z * 0.4F * max(1 - out * out, 0.0F);
        }
    });
    return relief.lit(std::array{recipe.color});
}

}  // namespace hs
