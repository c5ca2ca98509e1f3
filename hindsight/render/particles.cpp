#include "hindsight/render/particles.hpp"

namespace hs {
namespace {

Color color_at(const std::vector<Color>& colors, float t) {
    if (colors.empty()) return white;
    const float place = t * to_float(count(colors) - 1);
    const i32 before = to_int(place);
    return lerp(colors[before], colors[min(before + 1, count(colors) - 1)],
                place - to_float(before));
}

}  // namespace

Range Particles::life_of(const Emitter& emitter) const {
    const Picture* picture = emitter.picture ? assets_->pictures.find(*emitter.picture) : nullptr;
    const float natural =
        picture && picture->frames.size() > 1 ? to_float(picture->duration()) : 20;
    return emitter.life.value_or(Range{natural, natural});
}

void Particles::emit(const Emitter& emitter, Vec2 at, const CueOptions& options) {
    auto group = std::ranges::find(groups_, &emitter, &Group::emitter);
    if (group == groups_.end()) group = groups_.insert(group, {&emitter});

    const Range life = life_of(emitter);
    const float heading = angle_of(options.toward);
    for (i32 i = 0; i < emitter.count; ++i) {
        const float angle = heading + degrees(rng_.spread(emitter.spread / 2));
        group->particles.push_back({
            .pos = at + emitter.offset + rng_.within(emitter.scatter),
            .vel = direction(angle) * emitter.speed.at(rng_.unit()),
            .angle = emitter.face ? angle : 0,
            .spin = degrees(emitter.spin.at(rng_.unit())),
            .age = -round_to_int(emitter.delay.at(rng_.unit())),
            .life = round_to_int(life.at(rng_.unit())),
            .number = options.number,
            .flip = emitter.flip && options.toward.x < 0,
        });
    }
}

void Particles::step() {
    for (auto& [emitter, particles] : groups_) {
        for (Particle& particle : particles) {
            if (++particle.age <= 0) continue;
            particle.vel = particle.vel * (1 - emitter->drag) + emitter->gravity;
            particle.pos += particle.vel;
            particle.angle += particle.spin;
        }
        std::erase_if(particles,
                      [](const Particle& particle) { return particle.age >= particle.life; });
        particles.erase(particles.begin(),
                        particles.end() - min(count(particles), most_per_emitter));
    }
}

void Particles::draw(Canvas& canvas) const {
    for (const auto& [emitter, particles] : groups_) {
        if (particles.empty()) continue;
        canvas.layer({.order = emitter->layer, .blend = emitter->blend});
        for (const Particle& particle : particles) {
            if (particle.age >= 0) draw(canvas, *emitter, particle);
        }
    }
}

void Particles::draw(Canvas& canvas, const Emitter& emitter, const Particle& particle) {
    const float t = to_float(particle.age) / to_float(particle.life);
    const float size = emitter.size.at(ease_out(t));
    const Color color = color_at(emitter.colors, t);
    const Tracker track = Tracker::moved_by(particle.age > 0 ? particle.vel : Vec2{});
    const Vec2 pos = particle.pos;
    if (emitter.picture) {
        return canvas.sprite(*emitter.picture, pos,
                             {.age = particle.age,
                              .flip = particle.flip,
                              .angle = particle.angle,
                              .scale = {size, size},
                              .tint = color,
                              .track = track});
    }
    if (emitter.font) {
        canvas.text(pos, Text(particle.number),
                    {.font = *emitter.font,
                     .color = color,
                     .outline = black.faded(square(to_float(color.a) / 255)),
                     .align = Align::center,
                     .scale = size,
                     .track = track});
        return;
    }
    switch (emitter.shape) {
        case ParticleShape::square:
            return canvas.rect(Rect::around(pos, {size, size}), {.color = color, .track = track});
        case ParticleShape::circle:
            return canvas.circle(pos, size / 2, {.color = color, .track = track});
        case ParticleShape::ring:
            return canvas.circle(
                pos, size / 2, {.color = color, .width = 1 + (1 - t) * size / 24, .track = track});
        case ParticleShape::streak:
            return canvas.line(pos, pos - particle.vel * 2,
                               {.color = color, .width = size, .track = track});
    }
}

}  // namespace hs
