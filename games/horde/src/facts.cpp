#include "facts.hpp"

namespace horde {
namespace {

constexpr float shield_cover = 0.35F;  // the cosine of how far it reaches to each side

}  // namespace

i32 number_in_chapter(Ref<Wave> wave, const Library& library) {
    const auto& series = library.content.series_of(wave);
    const i32 number = library.content.number_of(wave);
    i32 first = number;
    while (first > 1 && library[series[first - 2]].chapter == library[wave].chapter) --first;
    return number - first + 1;
}

i32 wave_bonus(const State& s, const Library& library) {
    const Scoring& scoring = library.content.scoring;
    const i32 bonus = scoring.wave_bonus + (s.unhurt ? scoring.unhurt_bonus : 0);
    return round_to_int(to_float(bonus) * difficulty_of(s, library).score);
}

Powers powers_of(const State& s, const Library& library) {
    Powers sum;
    for (const auto& [boon, level] : s.progress.boons) {
        const auto add = [level = level](const char*, auto& total, auto each) {
            total += each * static_cast<decltype(each)>(level);
        };
        hs_each(Tag<Powers>{}, add, sum, library[boon].gives);
    }
    return sum;
}

i32 full_health(const State& s, const Library& library) {
    return difficulty_of(s, library).health + powers_of(s, library).health;
}

i32 full_health(const Enemy& enemy, const State& s, const Library& library) {
    return max(round_to_int(to_float(enemy.health) * difficulty_of(s, library).vigour), 1);
}

Scheme favourite_scheme(const Tally& tally) {
    return static_cast<Scheme>(std::ranges::max_element(tally.throws) - tally.throws.begin());
}

bool stops_shot(const Enemy& enemy, Row<const Foe> foe, Vec2 heading) {
    if (enemy.guard == Guard::mirror) return foe.pose == Pose::guard;
    const bool is_raised = foe.pose == Pose::walk || foe.pose == Pose::windup;
    return enemy.guard == Guard::shield && is_raised && dot(-heading, foe.aim) > shield_cover;
}

Vec2 end_of_ray(Row<const Foe> foe, i32 ray, const TileGrid& grid) {
    const Vec2 way = rotate(foe.aim, tau * to_float(ray) / to_float(foe.rays));
    const Vec2 end = foe.pos + way * foe.lane;
    const auto wall = cast(grid, foe.pos + way * min(foe.radius, foe.lane), end);
    return wall ? wall->point : end;
}

Vec2 nearest_on_line(Vec2 from, Vec2 to, Vec2 point) {
    const float along = dot(point - from, to - from) / max(distance_squared(from, to), 1.0F);
    return lerp(from, to, clamp(along, 0.0F, 1.0F));
}

Vec2 way_round(const Routes& routes, Ref<Arena> arena, const Library& library, Vec2 from, Vec2 to) {
    const TileGrid& grid = library[arena].map.grid();
    const Cell goal = grid.cell_at(to);
    if (grid.cell_at(from) == goal) return direction(from, to);
    const Vec2 way = routes.get({arena, goal}, [&] { return FlowField(grid, goal); }).toward(from);
    return way == Vec2{} ? direction(from, to) : way;
}

Vec2 open_ground(const Arena& arena, Vec2 spot, float radius) {
    return slide(arena.map.grid(), {clamp(spot, arena.floor()), radius}, {}).pos;
}

}  // namespace horde
