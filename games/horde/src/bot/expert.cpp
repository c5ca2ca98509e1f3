// The bot that plays well. It tries each way that it could run, takes the safest, and then works
// the controls of the scheme that content gives it.
#include "bot/threats.hpp"

namespace horde {
namespace {

constexpr i32 ticks_a_decision = 3;
constexpr i32 ticks_a_turn = 9;  // between the steps that re-aim facing fire
constexpr float fighting_range = 85;
constexpr float pressing_range = 45;  // whatever is this near is dealt with first
constexpr float wall_margin = 40;
constexpr float dash_above = 60;  // danger
constexpr float pointer_lead = 50;
constexpr float thumb_push = 0.9F;
constexpr i32 ammo_to_spare = 25;

struct Target {
    Vec2 pos;
    Vec2 vel;
};

struct Course {
    Vec2 way;
    bool dash = false;
};

using Turn = Horde::BotTurn;

// Whatever presses closest, or else whatever is worth most for its distance.
float worth_of(const State& s, const Turn& turn, Row<const Foe> foe) {
    const float gap = distance(foe.pos, s.hero.pos) - foe.radius;
    const Enemy& enemy = turn[foe.kind];
    if (gap < pressing_range) return 1000 - gap;
    return to_float(enemy.boss ? 40 : max(enemy.score, 1)) / (gap + pressing_range);
}

std::optional<Row<const Foe>> worthiest(const State& s, const Turn& turn, auto accepts) {
    std::optional<Row<const Foe>> best;
    float most = 0;
    for (Row<const Foe> foe : s.foes) {
        const float worth = worth_of(s, turn, foe);
        if (worth <= most || !accepts(foe)) continue;
        most = worth;
        best.emplace(foe);
    }
    return best;
}

bool is_guarded(const State& s, const Turn& turn, Row<const Foe> foe) {
    return !turn[turn[s.hero.arms.weapon].shot].sunders &&
           stops_shot(turn[foe.kind], foe, direction(s.hero.pos, foe.pos));
}

std::optional<Target> choose_target(const State& s, const Turn& turn) {
    const Weapon& weapon = turn[s.hero.arms.weapon];
    const TileGrid& grid = arena_of(s, turn).map.grid();
    const bool over_walls = turn[weapon.shot].flight > Flight::returning;
    const auto can_hit = [&](Row<const Foe> foe) {
        return !out_of_reach(foe) && distance(foe.pos, s.hero.pos) < weapon.reach + foe.radius &&
               !is_guarded(s, turn, foe) &&
               (over_walls ||
                !cast(grid, s.hero.pos, foe.pos + limit(s.hero.pos - foe.pos, foe.radius)));
    };
    const auto foe = worthiest(s, turn, can_hit);
    const auto mite = nearest(circles(s.mites), s.hero.pos);
    if (mite && (!foe || distance(mite->pos, s.hero.pos) < pressing_range / 2))
        return Target{mite->pos, mite->vel};
    if (foe) return Target{foe->pos, foe->vel};
    return {};
}

std::optional<Vec2> wanted_loot(const State& s, const Turn& turn) {
    const bool hungry = s.hero.health < full_health(s, turn);
    const auto is_wanted = [&](Row<const Pickup> pickup) {
        const Loot& loot = turn[pickup.kind];
        if (loot.healing > 0) return hungry;
        if (loot.weapon) return s.hero.arms.ammo < ammo_to_spare;
        return !loot.is_small() || distance(pickup.pos, s.hero.pos) < fighting_range;
    };
    if (const auto pickup = nearest(circles(s.pickups), s.hero.pos, is_wanted)) return pickup->pos;
    return {};
}

// Where it would be if nothing were in the way: at loot that it wants, or at a throw from a foe.
Vec2 choose_goal(const State& s, const Turn& turn) {
    if (const auto loot = wanted_loot(s, turn)) return *loot;
    const Arena& arena = arena_of(s, turn);
    const auto foe = worthiest(s, turn, [](Row<const Foe>) { return true; });
    if (!foe) return arena.start;
    if (cast(arena.map.grid(), s.hero.pos, foe->pos) && !turn[foe->kind].boss) return foe->pos;

    const float range = min(fighting_range, turn[s.hero.arms.weapon].reach * 0.7F) + foe->radius;
    const Vec2 back = direction(foe->pos, lerp(s.hero.pos, arena.start, 0.3F));
    if (turn[foe->kind].guard != Guard::shield || !is_guarded(s, turn, *foe))
        return foe->pos + back * range;
    const float side = cross(foe->aim, s.hero.pos - foe->pos) < 0 ? -1 : 1;
    return foe->pos + rotate(direction(foe->pos, s.hero.pos), side) * pressing_range;
}

Vec2 next_waypoint(const State& s, const Turn& turn) {
    const Arena& arena = arena_of(s, turn);
    const Vec2 goal = open_ground(arena, choose_goal(s, turn), Hero::radius);
    if (!cast(arena.map.grid(), s.hero.pos, goal)) return goal;
    return s.hero.pos +
           way_round(s.routes_to_goal, arena_name(s, turn), turn, s.hero.pos, goal) * pointer_lead;
}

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

Course choose_course(const State& s, const Turn& turn) {
    if (!has_moved(s)) return {ways.back()};
    const Arena& arena = arena_of(s, turn);
    const std::vector<Threat> threats = threats_near(s, turn);
    const Vec2 goal = next_waypoint(s, turn);
    const float ahead = foresight / 2;
    const float stride = turn.content.hero.speed * (1 - s.hero.drag) * ahead;

    Course best;
    float least = FLT_MAX;
    for (const Vec2 way : ways) {
        const Vec2 end = slide(arena.map.grid(), {s.hero.pos, Hero::radius}, way * stride).pos;
        const float danger = danger_of(s.hero.pos, (end - s.hero.pos) / ahead, threats);
        const float cornered = distance(end, clamp(end, arena.floor().grown(-wall_margin)));
        const float cost = danger + 0.1F * distance(end, goal) + 0.06F * cornered;
        if (cost >= least) continue;
        least = cost;
        best = {way, danger > dash_above && !turn.last.dash.held};
    }
    return best;
}

Stick as_keys(Vec2 way) {
    return Stick::toward(
        *std::ranges::max_element(ways, {}, [&](Vec2 key) { return dot(key, way); }));
}

// What it asked for on the last tick, as a way to go.
Course last_course(const State& s, const Turn& turn) {
    if (turn.content.bot_scheme != Scheme::pointer) return {turn.last.move.vec()};
    const Vec2 offset = turn.last.aim.pos() - s.hero.pos;
    return {length(offset) < pointer_lead / 2 ? Vec2{} : normalize(offset)};
}

Actions work_controls(const State& s, Scheme scheme, Vec2 way, std::optional<Vec2> spot) {
    const Vec2 aim = spot ? direction(s.hero.pos, *spot) : Vec2{};
    switch (scheme) {
        case Scheme::mouse:
            return {.move = as_keys(way),
                    .aim = Pointer::at(spot.value_or(Vec2{})),
                    .attack = {spot.has_value()}};
        case Scheme::arrows: return {.move = as_keys(way), .attack_toward = as_keys(aim)};
        case Scheme::sticks:
            return {.move = Stick::toward(way), .attack_toward = Stick::toward(aim * thumb_push)};
        case Scheme::pointer:
            return {.aim = Pointer::at(s.hero.pos + way * pointer_lead), .attack = {true}};
        case Scheme::facing: break;
    }
    // It lets go for one step toward the target, and then strafes.
    const bool turns = spot && s.phase_age % ticks_a_turn == ticks_a_turn - 1;
    return {.move = as_keys(turns ? aim : way), .fire = {spot && !turns}};
}

// More weapons first, and health when it is short of it.
i32 choose_boon(const State& s, const Turn& turn) {
    const auto appeal = [&](Ref<Boon> name) {
        const Boon& boon = turn[name];
        if (boon.gives.health > 0) return s.hero.health <= full_health(s, turn) / 2 ? 4 : 0;
        if (boon.ally) return s.progress.boons.contains(name) ? 2 : 3;
        return boon.gives.magnet > 0 || boon.gives.dash > 0 ? 1 : 2;
    };
    return 1 + static_cast<i32>(std::ranges::max_element(s.offers, {}, appeal) - s.offers.begin());
}

}  // namespace

Actions expert(const State& s, Turn& turn) {
    if (s.phase == Phase::dead) return {.retry = s.phase_age >= ticks_per_second};
    if (has_won(s)) return {};
    if (s.phase == Phase::choose) return {.choice = choose_boon(s, turn)};

    const Course course =
        s.phase_age % ticks_a_decision == 0 ? choose_course(s, turn) : last_course(s, turn);
    std::optional<Vec2> spot;
    if (const auto target = choose_target(s, turn)) {
        const float speed = max(turn[turn[s.hero.arms.weapon].shot].speed, 1.0F);
        spot = target->pos + target->vel * (distance(s.hero.pos, target->pos) / speed);
    }
    Actions actions = work_controls(s, turn.content.bot_scheme, course.way, spot);
    actions.dash.held = course.dash;
    return actions;
}

}  // namespace horde
