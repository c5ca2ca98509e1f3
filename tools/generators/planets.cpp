// A planet's face, evenly lit, so that a game can turn a shadow over it towards its own sun.
#include "hindsight/core/random.hpp"
#include "tools/generators/noise.hpp"
#include "tools/generators/recipes.hpp"

namespace hs {
namespace {

constexpr float tilt = 0.35F;
constexpr i32 steps_between_colors = 2;

class Globe {
public:
    explicit Globe(const PlanetRecipe& recipe) : recipe_(recipe) {
        Rng rng(recipe.seed);
        for (i32 i = 0; i < recipe.craters; ++i) {
            const Vec3 at = on_sphere(rng.within(0.98F));
            craters_.push_back({at, 0.06F + 0.2F * square(square(rng.unit()))});
        }
    }

    Color color_at(Vec2 place) const {
        const Vec3 at = on_sphere(place);
        const float height = height_at(at);
        const i32 steps = max((count(recipe_.colors) - 1) * steps_between_colors, 1);
        Color color = along(recipe_.colors, stepped(height, steps));
        if (abs(at.y) + 0.3F * (noise(at * 5, recipe_.seed + 3, 3) - 0.5F) > 1.15F - recipe_.ice)
            color = lerp(color, rgb(0xeef6ff), 0.88F);

        // The lower half of the colours is sea, which lies flat.
        const auto ground = [&](Vec3 p) { return max(height_at(p), 0.5F) - hollow_at(p); };
        const float rise = ground(at) - ground(at + Vec3{0.012F, -0.012F});
        const float light = stepped(0.5F + rise * recipe_.relief * 9, 2);
        color = shaded(color, lerp(0.33F, 0.67F, light));
        return lerp(color, white, 0.9F * stepped(cloud_at(at), 3));
    }

private:
    struct Crater {
        Vec3 at;
        float radius = 0;
    };

    static Vec3 on_sphere(Vec2 place) {
        const Vec2 turned = rotate(place, tilt);
        return {turned.x, turned.y, sqrt(max(1 - length_squared(place), 0.0F))};
    }

    float height_at(Vec3 at) const {
        const float land = noise(at * recipe_.scale, recipe_.seed, 5);
        const float veins = square(1 - share_of(abs(land - 0.5F), 0, 0.16F));
        const float solid = lerp(share_of(land, 0.22F, 0.78F), veins, recipe_.ridges);
        if (recipe_.bands <= 0) return solid;
        const float latitude = at.y + 0.3F * (land - 0.5F) + 0.1F * at.z;
        const float belts = noise({at.x * 0.5F, latitude * 6}, recipe_.seed + 1, 3);
        return lerp(solid, share_of(belts, 0.2F, 0.8F), recipe_.bands);
    }

    float hollow_at(Vec3 at) const {
        float depth = 0;
        for (const Crater& crater : craters_) {
            const Vec3 away = at + crater.at * -1;
            depth += 2.4F * crater.radius * max(1 - dot(away, away) / square(crater.radius), 0.0F);
        }
        return depth;
    }

    float cloud_at(Vec3 at) const {
        if (recipe_.clouds <= 0) return 0;
        const float swirl = 1.6F * noise(at * 2.5F, recipe_.seed + 4, 2);
        const float cover =
            noise({at.x * 2 + swirl, at.y * 5 + swirl, at.z * 2}, recipe_.seed + 2, 4);
        const float least = lerp(0.68F, 0.36F, recipe_.clouds);
        return share_of(cover, least, least + 0.14F);
    }

    const PlanetRecipe& recipe_;
    std::vector<Crater> craters_;
};

}  // namespace

Image generate(const PlanetRecipe& recipe) {
    const Globe globe(recipe);
    const float radius = to_float(recipe.size) / 2;
    Image image = Image::blank({recipe.size, recipe.size});
    for (i32 y = 0; y < recipe.size; ++y) {
        for (i32 x = 0; x < recipe.size; ++x) {
            const Vec2 place = Cell{x, y}.vec() + Vec2{0.5F - radius, 0.5F - radius};
            const float covered = stepped(radius - length(place), 4);
            if (covered > 0) image.set({x, y}, globe.color_at(place / radius).faded(covered));
        }
    }
    return image;
}

}  // namespace hs
