// SFML at its fastest: one array of quads whose colours and texture coordinates are set once,
// columns that the compiler vectorises, and glibc's vector sines.
#include <SFML/Graphics.hpp>
#include <SFML/OpenGL.hpp>

#include <cmath>

#include "bench/sprites/scene.hpp"

// glibc declares its vector forms only under -ffast-math, which the engine's headers refuse.
#ifdef __clang__  // which only lints this; the benchmark is built by g++
#pragma clang diagnostic ignored "-Wunknown-attributes"
#endif
extern "C" __attribute__((simd("notinbranch"), const)) float vector_sin(float) noexcept asm("sinf");
extern "C" __attribute__((simd("notinbranch"), const)) float vector_cos(float) noexcept asm("cosf");

namespace hs::bench {
namespace {

void wrap_all(float* __restrict pos, const float* __restrict vel, std::size_t size, float side) {
    for (std::size_t i = 0; i < size; ++i) {
        const float moved = pos[i] + vel[i];
        pos[i] = moved + (moved < 0 ? side : 0) - (moved >= side ? side : 0);
    }
}

void turn_all(float* __restrict angle, const float* __restrict spin, float* __restrict sine,
              float* __restrict cosine, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) {
        angle[i] += spin[i];
        sine[i] = vector_sin(angle[i]) * (sprite_side / 2.0F);
        cosine[i] = vector_cos(angle[i]) * (sprite_side / 2.0F);
    }
}

class Sfml : public Trial {
public:
    explicit Sfml(const SpriteScene& scene) : scene_(scene) {
        target_.create(sprite_window.x, sprite_window.y);
        atlas_.create(scene.atlas.size.x, scene.atlas.size.y);
        atlas_.update(scene.atlas.pixels.data());
        atlas_.setSmooth(true);
        for (const SpriteSeed& seed : scene.sprites) add(seed);
        sine_.resize(x_.size());
        cosine_.resize(x_.size());
    }

    ~Sfml() override { target_.setActive(false); }

    void step() override {
        const std::size_t size = x_.size();
        wrap_all(x_.data(), dx_.data(), size, sprite_window.x);
        wrap_all(y_.data(), dy_.data(), size, sprite_window.y);
        turn_all(angle_.data(), spin_.data(), sine_.data(), cosine_.data(), size);
        for (std::size_t i = 0; i < size; ++i) {
            const sf::Vector2f middle(x_[i], y_[i]);
            const sf::Vector2f diagonal(cosine_[i] - sine_[i], sine_[i] + cosine_[i]);
            const sf::Vector2f other(diagonal.y, -diagonal.x);
            sf::Vertex* quad = &vertices_[4 * i];
            quad[0].position = middle - diagonal;
            quad[1].position = middle + other;
            quad[2].position = middle + diagonal;
            quad[3].position = middle - other;
        }
        target_.clear();
        target_.draw(vertices_.data(), vertices_.size(), sf::Quads, &atlas_);
        target_.display();
        glFinish();
    }

    u64 checksum() override {
        if (scene_.picture) {
            const sf::Image image = target_.getTexture().copyToImage();
            const u8* pixels = image.getPixelsPtr();
            *scene_.picture = {sprite_window,
                               Bytes(pixels, pixels + 4 * sprite_window.x * sprite_window.y)};
        }
        u64 sum = 0;
        for (std::size_t i = 0; i < x_.size(); ++i) sum += checksum_of({x_[i], y_[i]});
        return sum;
    }

private:
    void add(const SpriteSeed& seed) {
        x_.push_back(seed.pos.x);
        y_.push_back(seed.pos.y);
        dx_.push_back(seed.vel.x);
        dy_.push_back(seed.vel.y);
        angle_.push_back(seed.angle);
        spin_.push_back(seed.spin);
        const sf::Color tint(seed.tint.r, seed.tint.g, seed.tint.b, seed.tint.a);
        for (const Cell corner : {Cell{0, 0}, Cell{1, 0}, Cell{1, 1}, Cell{0, 1}}) {
            const Vec2 texel = (corner + Cell{seed.kind, 0}).vec() * sprite_side;
            vertices_.emplace_back(sf::Vector2f(), tint, sf::Vector2f(texel.x, texel.y));
        }
    }

    const SpriteScene& scene_;
    sf::RenderTexture target_;
    sf::Texture atlas_;
    std::vector<sf::Vertex> vertices_;
    std::vector<float> x_, y_, dx_, dy_, angle_, spin_, sine_, cosine_;
};

}  // namespace

std::unique_ptr<Trial> start_sfml(const SpriteScene& scene) {
    return std::make_unique<Sfml>(scene);
}

}  // namespace hs::bench
