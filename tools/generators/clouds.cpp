// Nebulae and fireballs: noise that thins out before the picture's edge.
#include "tools/generators/noise.hpp"
#include "tools/generators/recipes.hpp"

namespace hs {
namespace {

constexpr i32 nebula_steps = 40;
constexpr i32 heat_steps = 12;

// `color_at` takes places from -1 to 1.
Image square_of(i32 size, const auto& color_at) {
    Image image = Image::blank({size, size});
    for (i32 y = 0; y < size; ++y) {
        for (i32 x = 0; x < size; ++x) {
            const Vec2 share = (Cell{x, y}.vec() + Vec2{0.5F, 0.5F}) / to_float(size);
            const Color color = color_at(share * 2 - Vec2{1, 1});
            if (color.a > 0) image.set({x, y}, color);
        }
    }
    return image;
}

// The ball swells quickly, then cools from its middle and breaks into billows.
float heat_at(Vec2 at, float age, i32 seed) {
    const float reach = lerp(0.3F, 0.98F, ease_out(ease_out(age)));
    const Vec2 within = at / reach;
    const float lumps = noise({within.x * 2.2F, within.y * 2.2F, age * 1.6F}, seed, 3);
    const float billows =
        1 - abs(2 * noise({within.x * 3, within.y * 3, age * 2}, seed + 1, 3) - 1);
    const float out = length(within) / lerp(0.55F, 1.1F, lumps);
    const float body = share_of(out, 1, 0.45F) * share_of(length(at), 1, 0.85F);
    const float hollow = age * share_of(out, 0.6F, 0);
    return body * (1.25F - age) * lerp(1, 1.7F - 1.35F * billows, min(0.3F + 1.5F * age, 1.0F)) -
           0.3F * hollow - 0.1F * age;
}

}  // namespace

Image generate(const NebulaRecipe& recipe) {
    return square_of(recipe.size, [&](Vec2 at) {
        const Vec3 place = Vec3{at.x, at.y} * recipe.scale;
        const Vec3 warp{noise(place, recipe.seed + 1, 3), noise(place, recipe.seed + 2, 3)};
        const float gas = noise(place + warp * 1.8F, recipe.seed, 5);
        const float near = share_of(length(at), 1, 0.5F);
        const float density =
            square(share_of(gas + 0.2F * near, 0.42F, 0.95F)) * ease_out(near) * near;
        return white.faded(stepped(1.3F * density, nebula_steps));
    });
}

std::vector<Image> generate(const BlastRecipe& recipe) {
    std::vector<Image> frames(recipe.frames);
    for (i32 i = 0; i < recipe.frames; ++i) {
        frames[i] = square_of(recipe.size, [&](Vec2 at) {
            const float age = to_float(i) / to_float(recipe.frames);
            const float heat = stepped(heat_at(at, age, recipe.seed), heat_steps);
            return along(recipe.colors, heat).faded(heat * 4);
        });
    }
    return frames;
}

}  // namespace hs
