#include "hindsight/sim/barrage.hpp"

namespace hs {
namespace {

// A bullet at rest would have no direction to go on in.
constexpr float slowest_bullet = 1.0F / 64;

float aim_of(const Pattern& pattern, const Salvo& salvo, const Muzzle& muzzle) {
    switch (pattern.aim) {
        case PatternAim::facing: return muzzle.facing;
        case PatternAim::target: return angle_of(muzzle.target - muzzle.pos);
        case PatternAim::locked: return salvo.locked;
        case PatternAim::fixed: break;
    }
    return 0;
}

float turn_at(const Pattern& pattern, i32 volley) {
    const float swing = sin(tau * to_float(volley) / to_float(pattern.sway_volleys));
    return degrees(pattern.angle + pattern.turn * to_float(volley) + pattern.sway * swing);
}

// From -1/2 for the first of a row to 1/2 for the last.
float place_in_row(i32 index, i32 total) {
    return total > 1 ? to_float(index) / to_float(total - 1) - 0.5F : 0;
}

// A fan is centred on the aim. A ring starts there, and its ends do not meet.
float angle_in_volley(const Pattern& pattern, i32 index, i32 total) {
    if (pattern.spread >= 360) return tau * to_float(index) / to_float(total);
    return degrees(pattern.spread) * place_in_row(index, total);
}

Vec2 steered(const Pattern& pattern, Vec2 vel, Vec2 to_target) {
    float turn = degrees(pattern.curve);
    if (pattern.home > 0) {
        const float wanted = atan2(cross(vel, to_target), dot(vel, to_target));
        turn += clamp(wanted, -degrees(pattern.home), degrees(pattern.home));
    }
    return turn == 0 ? vel : rotate(vel, turn);
}

Vec2 accelerated(const Pattern& pattern, Vec2 vel, float pace) {
    float speed = length(vel);
    approach(speed, pattern.final_speed * pace, pattern.accelerate * pace);
    return normalize(vel) * speed;
}

}  // namespace

Type describe(Tag<Salvo> /*unused*/) {
    RecordOf<Salvo> r("Salvo");
    r.add("pattern", r.sample.pattern).add("rank", r.sample.rank).add("payload", r.sample.payload);
    r.add("elapsed", r.sample.elapsed).add("locked", r.sample.locked).add("done", r.sample.done);
    return std::move(r.type);
}

Type describe(Tag<Flight> /*unused*/) {
    RecordOf<Flight> r("Flight");
    r.add("pattern", r.sample.pattern).add("age", r.sample.age).add("spent", r.sample.spent);
    r.add("carried", r.sample.carried);
    return std::move(r.type);
}

std::span<const Shot> Barrage::fire(Salvo& salvo, const Muzzle& muzzle) {
    shots_.clear();
    if (!salvo.pattern) salvo.done = true;
    if (salvo.done) return {};

    if (salvo.elapsed == 0) salvo.locked = angle_of(muzzle.target - muzzle.pos);
    fire_layers(salvo.pattern, salvo, muzzle);
    salvo.done = ++salvo.elapsed >= duration_of(patterns_, salvo.pattern, salvo.rank);
    return shots_;
}

std::span<const Shot> Barrage::steer(Flight& flight, Vec2 pos, Vec2& vel, Vec2 target) {
    if (!flight.pattern || flight.spent) return {};
    const Pattern& pattern = patterns_[flight.pattern];
    Salvo& carried = flight.carried;
    if (flight.age < pattern.steer_ticks) vel = steered(pattern, vel, target - pos);
    if (pattern.accelerate > 0) vel = accelerated(pattern, vel, pattern.pace_at(carried.rank));
    flight.age += 1;
    flight.spent = pattern.life > 0 && flight.age >= pattern.life;
    if (!carried.pattern || flight.age < pattern.fires_after) return {};

    const std::span<const Shot> shots = fire(carried, {pos, angle_of(vel), target});
    if (pattern.splits &&
        carried.elapsed > last_volley_of(patterns_, carried.pattern, carried.rank))
        flight.spent = true;
    return shots;
}

void Barrage::fire_layers(Ref<Pattern> name, const Salvo& salvo, const Muzzle& muzzle) {
    const Pattern& pattern = patterns_[name];
    const i32 since_first = salvo.elapsed - pattern.delay;
    const i32 volley = since_first / pattern.every;
    if (since_first >= 0 && since_first % pattern.every == 0 &&
        volley < pattern.volleys_at(salvo.rank)) {
        fire_volley(name, volley, salvo, muzzle);
    }
    for (const Ref<Pattern> layer : pattern.with) fire_layers(layer, salvo, muzzle);
}

void Barrage::fire_volley(Ref<Pattern> name, i32 volley, const Salvo& salvo, const Muzzle& muzzle) {
    const Pattern& pattern = patterns_[name];
    const float middle = aim_of(pattern, salvo, muzzle) + turn_at(pattern, volley);
    const Vec2 across = perpendicular(direction(middle)) * pattern.width;
    const Ref<Pattern> payload =
        salvo.payload ? salvo.payload : pattern.fires.value_or(Ref<Pattern>{});
    const Flight flight{.pattern = name, .carried = {payload, salvo.rank}};

    const i32 directions = pattern.count_at(salvo.rank);
    const i32 wanted = directions * pattern.rows;
    const i32 fired = min(wanted, room_);
    room_ -= fired;
    for (i64 i = 0; i < fired; ++i) {
        const auto chosen = static_cast<i32>((2 * i + 1) * wanted / (2 * i64{fired}));
        const i32 index = chosen / pattern.rows;
        const float jitter = pattern.jitter > 0 ? rng_.spread(degrees(pattern.jitter)) : 0;
        const Vec2 heading =
            direction(middle + angle_in_volley(pattern, index, directions) + jitter);
        const float speed = pattern.speed + pattern.speed_step * to_float(volley) +
                            pattern.row_step * to_float(chosen % pattern.rows);
        shots_.push_back({.pos = muzzle.pos + heading * pattern.offset +
                                 across * place_in_row(index, directions),
                          .vel = heading * max(speed * pattern.pace_at(salvo.rank), slowest_bullet),
                          .bullet = pattern.bullet,
                          .flight = flight});
    }
}

}  // namespace hs
