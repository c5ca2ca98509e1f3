// What each verb of an enemy's plan does on one tick. Each returns true when it is done.
#include "rules/rules.hpp"

namespace horde {

// All that a verb may use.
struct Mind {
    State& s;
    Tick& t;
    Row<Foe> foe;

    bool just_began() const { return foe.mind.elapsed == 0; }
    Vec2 to_hero() const {
        return foe.pos == s.hero.pos ? foe.aim : direction(foe.pos, s.hero.pos);
    }
    float gap() const { return distance(foe.pos, s.hero.pos); }
    bool sees_hero() const {
        return t[foe.kind].flies || !cast(arena_of(s, t).map.grid(), foe.pos, s.hero.pos);
    }

    // Half of them lean left and half right, so a crowd spreads out.
    float hand() const { return foe.id.serial % 2 == 0 ? 1 : -1; }

    void cue(const std::optional<Ref<Cue>>& name) const {
        if (name) t.cue(*name, foe.pos, {.toward = foe.aim});
    }
};

namespace {

constexpr float agility = 0.12F;  // the most that a walker's speed changes in a tick
constexpr float brakes = 0.3F;
constexpr float weave_rate = 0.09F;
constexpr float stalking_slack = 30;
constexpr i32 ticks_a_puff = 3;
constexpr float summoning_reach = 48;

Vec2 way_round(const Mind& m) {
    const Ref<Arena> name = m.t[m.s.progress.wave].arena;
    const TileGrid& grid = m.t[name].map.grid();
    const Cell goal = grid.cell_at(m.s.hero.pos);
    return m.s.routes.get({name, goal}, [&] { return FlowField(grid, goal); }).toward(m.foe.pos);
}

void walk(const Mind& m, Vec2 velocity) {
    approach(m.foe.vel, velocity, agility);
    m.foe.aim = m.to_hero();
    m.foe.pose = Pose::walk;
}

void stand(const Mind& m, Pose pose) {
    approach(m.foe.vel, {}, brakes);
    m.foe.pose = pose;
}

}  // namespace

bool act(const Chase& verb, const Mind& m) {
    const bool in_sight = m.sees_hero();
    const float beat =
        to_float(m.foe.age) * weave_rate + to_float(static_cast<i64>(m.foe.id.serial % 16));
    const Vec2 way =
        in_sight && (!m.foe.blocked || m.t[m.foe.kind].flies) ? m.to_hero() : way_round(m);
    walk(m, (verb.weave == 0 ? way : rotate(way, degrees(verb.weave) * sin(beat))) * verb.speed);
    return in_sight && m.gap() < verb.reach;
}

bool act(const Stalk& verb, const Mind& m) {
    const float closing = clamp((m.gap() - verb.range) / stalking_slack, -1.0F, 1.0F);
    const Vec2 way =
        m.to_hero() * closing + perpendicular(m.to_hero()) * (m.hand() * (1 - abs(closing) / 2));
    walk(m, normalize(way) * verb.speed);
    return false;
}

bool act(const Windup& verb, const Mind& m) {
    if (m.foe.mind.elapsed < verb.tracking) m.foe.aim = m.to_hero();
    if (m.just_began()) m.cue(verb.cue);
    stand(m, Pose::windup);
    m.foe.lane = verb.lane;
    return false;
}

bool act(const Lunge& verb, const Mind& m) {
    if (m.foe.blocked && !m.just_began()) {
        m.cue(verb.crash);
        m.foe.vel = m.foe.aim * (-verb.speed / 2);
        return true;
    }
    if (m.foe.mind.elapsed % ticks_a_puff == 0) m.cue(verb.trail);
    m.foe.vel = m.foe.aim * verb.speed;
    m.foe.pose = Pose::attack;
    return false;
}

bool act(const Shoot& verb, const Mind& m) {
    stand(m, Pose::attack);
    if (verb.every > 0 && m.foe.mind.elapsed % verb.every != 0) return false;
    if (!m.just_began())
        m.foe.aim = verb.turn == 0 ? m.to_hero() : rotate(m.foe.aim, degrees(verb.turn));
    fire_volley(m.s, m.t, verb, m.foe);
    return verb.every <= 0;
}

bool act(const Rest& verb, const Mind& m) {
    stand(m, verb.pose);
    return false;
}

bool act(Burst /*unused*/, const Mind& m) {
    remove_foe(m.s, m.t, m.foe);
    return true;
}

bool act(const Summon& verb, const Mind& m) {
    for (i32 i = 0; i < verb.count; ++i) {
        const Vec2 offset = direction(tau * to_float(i) / to_float(verb.count)) * summoning_reach;
        open_portal(m.s, m.t, verb.enemy, m.foe.pos + offset);
    }
    return true;
}

bool act(const Rise& verb, const Mind& m) {
    stand(m, Pose::windup);
    return approach(m.foe.height, verb.height, verb.speed);
}

bool act(const Drop& verb, const Mind& m) {
    stand(m, Pose::walk);
    const bool landed = approach(m.foe.height, 0, verb.speed);
    if (landed) m.cue(verb.cue);
    return landed;
}

void think(State& s, Tick& t, Row<Foe> foe) {
    const Mind mind{s, t, foe};
    foe.lane = 0;
    // Once the hero has fallen there is nothing left to attack.
    if (s.phase == Phase::dead) {
        approach(foe.height, 0, 4);
        act(Stalk{.speed = 0.4F, .range = 90}, mind);
    } else {
        t.follow(foe.mind, mind);
    }
}

}  // namespace horde
