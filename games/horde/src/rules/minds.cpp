#include "rules/minds.hpp"

namespace horde {
namespace {

constexpr float agility = 0.12F;  // the most that a walker's speed changes in a tick
constexpr float brakes = 0.3F;
constexpr float sinking_speed = 4;

}  // namespace

void Mind::face(Vec2 way) const {
    if (way == Vec2{}) return;
    foe.aim = enemy.turn > 0 ? normalize(turned(foe.aim, way, degrees(enemy.turn))) : way;
}

void Mind::walk(Vec2 velocity, Pose pose) const {
    approach(foe.vel, velocity * pace(), agility);
    foe.pose = pose;
}

void Mind::stand(Pose pose) const {
    approach(foe.vel, {}, brakes);
    foe.pose = pose;
}

void Mind::lay(Ref<HazardKind> hazard, Vec2 spot) const {
    s.hazards.add(
        {.pos = spot, .kind = hazard, .cause = foe.kind, .from = foe.pos, .aim = foe.aim});
}

void think(State& s, Tick& t, Row<Foe> foe) {
    const Mind mind{s, t, foe, t[foe.kind], arena_of(s, t)};
    // A sweep keeps the rays that its warning showed.
    const float lane = std::exchange(foe.lane, 0);
    foe.sweep = 0;
    if (s.phase == Phase::dead) {
        approach(foe.height, 0, sinking_speed);
        mind.stand(Pose::walk);
    } else {
        t.follow(foe.mind, mind);
    }
    if (foe.sweep != 0) foe.lane = lane;
}

}  // namespace horde
