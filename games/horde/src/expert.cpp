// The bot that plays well. It sees only what a player sees: where things are, how they move, and
// the warnings on the floor. It tries each way that it could run, and takes the safest.
#include "horde.hpp"

namespace horde {
namespace {

constexpr i32 ticks_a_decision = 3;
constexpr float foresight = 24;  // ticks
constexpr float alert_range = 110;
constexpr float fighting_range = 85;
constexpr float wall_margin = 40;
constexpr float dash_above = 60;  // danger
constexpr float expected_lunge = 3.5F;

// Something that would hurt, as it is moving now.
struct Threat {
    Vec2 pos;
    Vec2 vel;
    float reach = 0;
    float berth = 0;  // the further room that it is given
};

std::vector<Threat> threats_near(const State& s) {
    std::vector<Threat> threats;
    const Circle around{s.hero.pos, alert_range};
    for (Row<const Foe> foe : within(circles(s.foes), around)) {
        threats.push_back({foe.pos, foe.vel, foe.radius + Hero::soft_spot, 26});
        if (foe.pose == Pose::windup)
            threats.push_back({foe.pos, foe.aim * expected_lunge, foe.radius + Hero::soft_spot, 8});
    }
    for (Row<const Missile> missile : within(circles(s.missiles), around)) {
        threats.push_back({missile.pos, missile.vel, missile.radius + Hero::soft_spot + 1, 6});
    }
    for (Row<const Portal> portal : s.portals) threats.push_back({portal.pos, {}, 0, 30});
    return threats;
}

float danger_of(Vec2 pos, Vec2 vel, std::span<const Threat> threats) {
    float danger = 0;
    for (const Threat& threat : threats) {
        const Vec2 offset = threat.pos - pos;
        const Vec2 closing = threat.vel - vel;
        const float nearest_at =
            clamp(-dot(offset, closing) / max(length_squared(closing), 0.01F), 2.0F, foresight);
        const float room = length(offset + closing * nearest_at) - threat.reach;
        const float urgency = 1 - 0.7F * nearest_at / foresight;
        if (room < threat.berth)
            danger += urgency * (room < 0 ? 100 : 20 * square(1 - room / threat.berth));
    }
    return danger;
}

std::optional<Row<const Foe>> choose_target(const State& s, const TileGrid& grid) {
    const auto can_hit = [&](Row<const Foe> foe) {
        return !out_of_reach(foe) && !cast(grid, s.hero.pos, foe.pos);
    };
    return nearest(circles(s.foes), s.hero.pos, can_hit);
}

// Where it would be if nothing were in the way: at loot that it wants, or at a throw from a foe.
Vec2 choose_goal(const State& s, const Horde::BotTurn& turn) {
    const auto is_wanted = [&](Row<const Pickup> pickup) {
        const Loot& loot = turn[pickup.kind];
        if (loot.healing > 0) return s.hero.health < turn.content.hero.health;
        return loot.weapon || distance(pickup.pos, s.hero.pos) < fighting_range;
    };
    if (const auto pickup = nearest(circles(s.pickups), s.hero.pos, is_wanted)) return pickup->pos;

    const Arena& arena = arena_of(s, turn);
    const auto foe = nearest(circles(s.foes), s.hero.pos);
    if (!foe) return arena.start;
    const Vec2 back = direction(foe->pos, lerp(s.hero.pos, arena.start, 0.3F));
    const bool hidden = cast(arena.map.grid(), s.hero.pos, foe->pos).has_value();
    return foe->pos + (hidden ? perpendicular(back) : back) * (fighting_range + foe->radius);
}

void steer(const State& s, const Horde::BotTurn& turn, Actions& actions) {
    constexpr float slant = 0.7071F;
    constexpr std::array<Vec2, 9> ways{{{0, 0},
                                        {1, 0},
                                        {slant, slant},
                                        {0, 1},
                                        {-slant, slant},
                                        {-1, 0},
                                        {-slant, -slant},
                                        {0, -1},
                                        {slant, -slant}}};
    const Arena& arena = arena_of(s, turn);
    const std::vector<Threat> threats = threats_near(s);
    const Vec2 goal = choose_goal(s, turn);

    float least = FLT_MAX;
    for (const Vec2 way : ways) {
        const float ahead = foresight / 2;
        const Vec2 end = slide(arena.map.grid(), {s.hero.pos, Hero::radius},
                               way * (turn.content.hero.speed * ahead))
                             .pos;
        const float danger = danger_of(s.hero.pos, (end - s.hero.pos) / ahead, threats);
        const float cornered = distance(end, clamp(end, arena.floor().grown(-wall_margin)));
        const float cost = danger + 0.1F * distance(end, goal) + 0.06F * cornered;
        if (cost >= least) continue;
        least = cost;
        actions.move = Stick::toward(way);
        actions.dash.held = danger > dash_above && !turn.last.dash.held;
    }
}

}  // namespace

Actions expert(const State& s, Horde::BotTurn& turn) {
    Actions actions{.move = turn.last.move,
                    .retry = s.phase == Phase::dead && s.phase_age >= ticks_per_second};

    if (s.phase_age % ticks_a_decision == 0) steer(s, turn, actions);

    if (const auto target = choose_target(s, arena_of(s, turn).map.grid())) {
        const float flight = distance(s.hero.pos, target->pos) / turn[s.hero.arms.weapon].speed;
        actions.aim = Pointer::at(target->pos + target->vel * flight);
        actions.attack.held = true;
    }
    return actions;
}

}  // namespace horde
