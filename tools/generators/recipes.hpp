// Pictures that are worked out from a seed: `[pictures.NAME]` may hold one of these in place of a
// grid. The same recipe gives the same pixels everywhere.
#pragma once

#include "hindsight/core/assets.hpp"

namespace hs {

enum class ShipStyle : u8 { wedge, pods, grown, scrap, crystal };
HS_ENUM(ShipStyle, wedge, pods, grown, scrap, crystal);

// It points along +x.
struct ShipRecipe {
    ShipStyle style = ShipStyle::wedge;
    i32 seed = 0;
    i32 length = 48;
    float width = 0.7F;  // of its length
    Color hull = rgb(0xaab4c4);
    Color trim = rgb(0x3a78d8);
    Color glow = rgb(0x8fe8ff);
    i32 arms = 0;       // makes it a station, with this many
    bool ring = false;  // a station with nothing in the middle
    float damage = 0;
};
HS_FIELDS(ShipRecipe, style, seed, length, width, hull, trim, glow, arms, ring, damage);

struct RockRecipe {
    i32 seed = 0;
    i32 size = 48;
    Color color = rgb(0x8a8078);
};
HS_FIELDS(RockRecipe, seed, size, color);

struct PlanetRecipe {
    i32 seed = 0;
    i32 size = 128;
    std::vector<Color> colors{rgb(0x1c4488), rgb(0x2f74b8), rgb(0x5a9848), rgb(0x8a7850)};
    float scale = 2;   // more gives smaller features
    float bands = 0;   // from 0, for continents, to 1, for a gas giant
    float ridges = 0;  // from 0 to 1: the last colours run in veins
    float relief = 0.5F;
    float clouds = 0;
    float ice = 0;  // the share of each half that a cap covers
    i32 craters = 0;
};
HS_FIELDS(PlanetRecipe, seed, size, colors, scale, bands, ridges, relief, clouds, ice, craters);

// White, to be tinted.
struct NebulaRecipe {
    i32 seed = 0;
    i32 size = 128;
    float scale = 2;
};
HS_FIELDS(NebulaRecipe, seed, size, scale);

// A film strip of a fireball, to be added as light.
struct BlastRecipe {
    i32 seed = 0;
    i32 size = 48;
    i32 frames = 12;
    std::vector<Color> colors{rgb(0x701808), rgb(0xf06818), rgb(0xffd060), white};  // cold to hot
};
HS_FIELDS(BlastRecipe, seed, size, frames, colors);

void validate(const ShipRecipe& recipe, Validation& v);
void validate(const RockRecipe& recipe, Validation& v);
void validate(const PlanetRecipe& recipe, Validation& v);
void validate(const NebulaRecipe& recipe, Validation& v);
void validate(const BlastRecipe& recipe, Validation& v);

Image generate(const ShipRecipe& recipe);
Image generate(const RockRecipe& recipe);
Image generate(const PlanetRecipe& recipe);
Image generate(const NebulaRecipe& recipe);
std::vector<Image> generate(const BlastRecipe& recipe);

}  // namespace hs
