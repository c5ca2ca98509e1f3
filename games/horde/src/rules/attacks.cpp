// The verbs by which an enemy warns, strikes and calls for help.
#include "rules/minds.hpp"

namespace horde {
namespace {

constexpr float curtain_spacing = 11;
constexpr float curtain_overhang = 6;  // past the gates, so that hugging a wall is no shelter
constexpr float gap_wander = 60;       // from the hero, so that he can always reach it
constexpr i32 ticks_a_gasp = 8;

Vec2 spot_for(const Lay& verb, const Mind& m, i32 index) {
    switch (verb.at) {
        case Spot::self: return m.foe.pos;
        case Spot::hero: return m.s.hero.pos;
        case Spot::anywhere: return m.t.rng.inside(m.arena.floor());
        case Spot::outward: break;
    }
    const i32 volley = m.foe.mind.elapsed / max(verb.every, 1);
    const float out = m.foe.radius + verb.stride * to_float(volley + 1);
    return m.foe.pos + in_fan(m.foe.aim, verb.arc, index, verb.count) * out;
}

// The ends of the wall that a curtain hangs from, which run clockwise round the floor.
std::pair<Vec2, Vec2> ends_of(Entrance wall, const Rect& floor) {
    const Vec2 north_east{floor.max.x, floor.min.y};
    const Vec2 south_west{floor.min.x, floor.max.y};
    if (wall == Entrance::north) return {floor.min, north_east};
    if (wall == Entrance::east) return {north_east, floor.max};
    if (wall == Entrance::south) return {floor.max, south_west};
    return {south_west, floor.min};
}

}  // namespace

bool act(const Windup& verb, const Mind& m) {
    if (m.foe.mind.elapsed < verb.tracking)
        m.face(rotate(m.to_hero(), -m.hand() * degrees(verb.wide)));
    if (m.just_began()) m.cue(verb.cue);
    m.stand(Pose::windup);
    m.foe.lane = verb.lane;
    m.foe.rays = verb.rays;
    return false;
}

bool act(const Shoot& verb, const Mind& m) {
    m.stand(Pose::attack);
    if (!m.is_due(verb.every)) return false;
    if (!m.just_began())
        m.foe.aim = verb.turn == 0 ? m.to_hero() : normalize(rotate(m.foe.aim, degrees(verb.turn)));
    fire_volley(m.s, m.t, verb, {m.foe.pos, m.foe.aim, m.foe.kind, m.foe.radius / 2});
    return verb.every <= 0;
}

bool act(const Curtain& verb, const Mind& m) {
    m.stand(Pose::attack);
    if (!m.is_due(verb.every)) return false;
    const auto [first, last] = ends_of(verb.from, m.arena.floor().grown(curtain_overhang));
    const Vec2 along = direction(first, last);
    const float span = distance(first, last);
    const float near_him = dot(m.s.hero.pos - first, along) + m.t.rng.spread(gap_wander);
    const float opening = clamp(near_him, verb.gap / 2, span - verb.gap / 2);
    const Shoot one{.missile = verb.missile, .speed = verb.speed};
    for (i32 i = 0; to_float(i) * curtain_spacing <= span; ++i) {
        const float at = to_float(i) * curtain_spacing;
        if (abs(at - opening) > verb.gap / 2)
            fire_volley(m.s, m.t, one, {first + along * at, perpendicular(along), m.foe.kind});
    }
    m.cue(verb.cue);
    return verb.every <= 0;
}

bool act(const Sweep& verb, const Mind& m) {
    if (m.just_began()) m.cue(verb.cue);
    m.stand(Pose::attack);
    m.foe.sweep = m.hand() * degrees(verb.turn) * m.pace();
    m.foe.aim = normalize(rotate(m.foe.aim, m.foe.sweep));
    return false;
}

bool act(const Lay& verb, const Mind& m) {
    m.stand(verb.pose);
    if (m.just_began()) m.cue(verb.cue);
    if (!m.is_due(verb.every)) return false;
    for (i32 i = 0; i < verb.count; ++i) {
        Vec2 spot = spot_for(verb, m, i);
        spot += m.t.rng.within(verb.scatter);
        if (m.arena.floor().grown(Hero::radius).contains(spot)) m.lay(verb.hazard, spot);
    }
    return verb.every <= 0;
}

bool act(const Inhale& verb, const Mind& m) {
    m.stand(Pose::attack);
    m.face(m.to_hero());
    if (m.is_due(ticks_a_gasp)) m.cue(verb.trail);
    Hero& hero = m.s.hero;
    hero.pos = slide(m.arena.map.grid(), {hero.pos, Hero::radius}, m.to_hero() * -verb.speed).pos;
    return false;
}

bool act(const Mend& verb, const Mind& m) {
    m.stand(Pose::attack);
    m.t.cue("mending", m.foe.pos);
    for (Row<Foe> other : within(circles(m.s.foes), Circle{m.foe.pos, verb.reach})) {
        const Enemy& enemy = m.t[other.kind];
        const i32 full = full_health(enemy, m.s, m.t);
        if (other.kind == m.foe.kind || enemy.boss || other.health >= full) continue;
        other.health = min(other.health + verb.health, full);
        m.t.cue("mended", other.pos);
    }
    return true;
}

bool act(const Summon& verb, const Mind& m) {
    summon(m.s, m.t, verb, m.foe);
    return true;
}

bool act(const Raise& verb, const Mind& m) {
    for (i32 i = 0; i < verb.count && !m.s.graves.empty(); ++i) {
        open_portal(m.s, m.t, m.s.graves.back().kind, m.s.graves.back().pos);
        m.s.graves.pop_back();
    }
    return true;
}

bool act(Burst /*unused*/, const Mind& m) {
    remove_foe(m.s, m.t, m.foe);
    return true;
}

}  // namespace horde
