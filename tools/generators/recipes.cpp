#include "tools/generators/recipes.hpp"

namespace hs {
namespace {

void require_size(Validation& v, const char* field, i32 size) {
    v.require(size >= 8 && size <= 512, field, "must be from 8 to 512");
}

void require_share(Validation& v, const char* field, float share) {
    v.require(share >= 0 && share <= 1, field, "must be from 0 to 1");
}

void require_scale(Validation& v, float scale) {
    v.require(scale > 0 && scale <= 64, "scale", "must be above 0, and at most 64");
}

}  // namespace

void validate(const ShipRecipe& recipe, Validation& v) {
    require_size(v, "length", recipe.length);
    v.require(recipe.width >= 0.2F && recipe.width <= 2, "width", "must be from 0.2 to 2");
    v.require(recipe.arms >= 0 && recipe.arms <= 24, "arms", "must be from 0 to 24");
    v.require(!recipe.ring || recipe.arms > 0, "ring", "needs 'arms'");
    require_share(v, "damage", recipe.damage);
}

void validate(const RockRecipe& recipe, Validation& v) { require_size(v, "size", recipe.size); }

void validate(const PlanetRecipe& recipe, Validation& v) {
    require_size(v, "size", recipe.size);
    require_scale(v, recipe.scale);
    v.require(!recipe.colors.empty(), "colors", "must hold a colour");
    require_share(v, "bands", recipe.bands);
    require_share(v, "ridges", recipe.ridges);
    require_share(v, "relief", recipe.relief);
    require_share(v, "clouds", recipe.clouds);
    require_share(v, "ice", recipe.ice);
    v.require(recipe.craters >= 0 && recipe.craters <= 200, "craters", "must be from 0 to 200");
}

void validate(const NebulaRecipe& recipe, Validation& v) {
    require_size(v, "size", recipe.size);
    require_scale(v, recipe.scale);
}

void validate(const BlastRecipe& recipe, Validation& v) {
    require_size(v, "size", recipe.size);
    v.require(recipe.frames >= 2 && recipe.frames <= 64, "frames", "must be from 2 to 64");
    v.require(!recipe.colors.empty(), "colors", "must hold a colour");
}

}  // namespace hs
