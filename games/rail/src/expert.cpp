// The bots' policy. It keeps its best idea so far in where it is pointing: for a moment after each
// shot it tries other aims against that one, and then it waits for a gap in the traffic.
#include <algorithm>

#include "rail.hpp"

namespace rail {
namespace {

constexpr i32 thinking_ticks = 25;
constexpr i32 second_thoughts = 110;  // ticks after which it thinks again
constexpr i32 ticks_between_ideas = 4;
constexpr i32 ticks_between_looks = 2;
constexpr i32 ideas_at_once = 6;
constexpr float rivet_worth = 5;
constexpr float key_worth = 8;
constexpr float sight_line = 260;  // the height that it points at
constexpr float blocked_share = 0.02F;
constexpr Caution foresight{.ticks = 48, .margin = 8};
constexpr Caution wariness{.ticks = 20, .margin = 8};

Forecast shot_of(const Gun& gun, const State& s, const Content& content) {
    return forecast(s.stage.board, slugs_of(gun, content), sky_of(s, content));
}

float worth_of(const Forecast& shot, const Policy& policy) {
    float worth = 0;
    bool banked = false;
    for (const Change& change : shot.changes) {
        banked = banked || (change.what == What::banked && worth == 0);
        if (change.what == What::cracked) worth += 0.7F;
        if (!change.destroys()) continue;
        worth += change.what == What::fell ? policy.cut : change.is_shot() ? policy.pierce : 1;
        if (change.tile.kind == Kind::rivet) worth += rivet_worth * policy.cut;
        if (change.tile.kind == Kind::key) worth += key_worth;
    }
    return banked ? worth * policy.bank : worth;
}

float worth_of(const State& s, const Content& content, float aim, bool swapped) {
    Gun gun = s.stage.gun;
    gun.aim = aim;
    if (swapped) std::swap(gun.loaded, gun.next);
    const Forecast shot = shot_of(gun, s, content);

    // Once it has waited in vain, it looks for a way round the traffic.
    const bool is_blocked = gun.idle >= second_thoughts && content.policy.minds_traffic &&
                            threat_to(shot, s, content, foresight);
    return worth_of(shot, content.policy) * (is_blocked ? blocked_share : 1);
}

Pointer pointing(const Gun& gun, float aim) {
    const Vec2 way = heading_of(aim);
    const float room = way.x < 0 ? gun.x - gun_margin : screen_area.max.x - gun_margin - gun.x;
    return Pointer::at(
        gun.pos() + way * min((rail_y - sight_line) / -way.y, room / max(abs(way.x), FLT_EPSILON)));
}

// Anywhere at all, or at a brick.
float an_idea(const State& s, Rng& rng) {
    const auto& tiles = s.stage.board.tiles;
    if (rng.chance(0.5F)) return rng.spread(widest_aim);
    const i32 first = rng.below(count(tiles));
    i32 index = first;
    while (!tiles[index % count(tiles)].must_go() && index < first + count(tiles)) ++index;
    const Vec2 target = middle_of(cell_of(index % count(tiles)));
    return aim_at(s.stage.gun, target + Vec2{rng.spread(brick_size), 0});
}

Pointer think(const State& s, Rail::BotTurn& turn) {
    float aim = aim_at(s.stage.gun, turn.last.point.pos());
    float best = max(worth_of(s, turn.content, aim, false), worth_of(s, turn.content, aim, true));
    for (i32 i = 0; i < ideas_at_once; ++i) {
        const float idea = an_idea(s, turn.rng);
        const float worth = worth_of(s, turn.content, idea, i % 2 == 1);
        if (worth <= best) continue;
        best = worth;
        aim = idea;
    }
    return pointing(s.stage.gun, aim);
}

Stick toward(const Gun& gun, float x) {
    constexpr float braking_distance = 120;
    constexpr float near_enough = 20;
    if (abs(x - gun.x) < near_enough) return {};
    return Stick::toward({(x - gun.x) / braking_distance, 0});
}

// A new place for each shot, and for each rethink.
Stick roam(const Stage& stage) {
    Rng whim(static_cast<u64>(stage.tally.shots * 100 + stage.gun.idle / second_thoughts));
    return toward(stage.gun, whim.between(field.min.x, field.max.x));
}

// Slow hands may still be bringing the gun round to where it points.
bool is_safe_ahead(const State& s, const Content& content, Pointer point) {
    Gun gun = s.stage.gun;
    gun.aim = aim_at(gun, point.pos());
    return gun.aim == s.stage.gun.aim || !threat_to(shot_of(gun, s, content), s, content, wariness);
}

Actions shoot(const State& s, Rail::BotTurn& turn) {
    const Stage& stage = s.stage;
    const Gun& gun = stage.gun;
    const Content& content = turn.content;
    Actions next{.point = turn.last.point};
    if (!stage.capsules.empty()) next.slide = toward(gun, stage.capsules.front().pos.x);
    if (stage.volley) {
        if (stage.capsules.empty()) next.slide = roam(stage);
        // Sliding would turn the gun, and so steer a kite.
        if (stage.volley->slugs[0].trick == Trick::kite) next.slide = {};
        return next;
    }
    if (next.slide.pushed() && gun.idle < second_thoughts) return next;

    const i32 moment = gun.idle % second_thoughts;
    if (moment < thinking_ticks && moment % ticks_between_ideas == 0) next.point = think(s, turn);
    if (moment == thinking_ticks) {
        const float aim = aim_at(gun, next.point.pos());
        next.swap.held = worth_of(s, content, aim, true) > worth_of(s, content, aim, false);
    }
    if (moment <= thinking_ticks) return next;
    if (moment % ticks_between_looks != 0) return {next.slide, {}, next.point, turn.last.fire};

    // It reads the guide line, which shows where the gun really points.
    const Forecast shot = shot_of(gun, s, content);
    if (worth_of(shot, content.policy) == 0 && gun.idle < 2 * second_thoughts) {
        next.slide = roam(stage);
        return next;
    }
    next.fire.held = !content.policy.minds_traffic || (!threat_to(shot, s, content, wariness) &&
                                                       is_safe_ahead(s, content, next.point));
    // A press can be lost in a lapse, so it lets go now and then.
    next.fire.held = next.fire.held && gun.speed == 0 && moment % thinking_ticks != 0;
    return next;
}

Actions solve(const State& s, Rail::BotTurn& turn) {
    const Stage& stage = s.stage;
    const auto& solutions = turn[level_of(s.progress, turn.content)].solutions;
    if (stage.volley || solutions.empty()) return {};
    const auto& moves = solutions[clamp(turn.content.policy.solution, 0, count(solutions) - 1)];
    if (is_stranded(s) || stage.tally.shots >= count(moves)) return {.command = {Order::retry}};

    const Move& move = moves[stage.tally.shots];
    if (abs(stage.gun.x - move.x) > 1) return {.point = Pointer::at({move.x, rail_y})};
    Actions next{.point = pointing(stage.gun, degrees(move.aim))};
    const bool is_loaded = move.slug == hue_letters.substr(stage.gun.loaded, 1);
    next.swap.held = !is_loaded && !turn.last.swap.held;
    next.fire.held = is_loaded && stage.gun.idle > thinking_ticks && !turn.last.fire.held;
    return next;
}

}  // namespace

Actions expert(const State& s, Rail::BotTurn& turn) {
    if (s.phase == Phase::play) return is_puzzle(s) ? solve(s, turn) : shoot(s, turn);
    if (s.phase == Phase::statistics) return {.command = {Order::proceed}};
    if (s.phase != Phase::map) return {};

    // The first level that is still to clear, or else the last.
    Ref<Level> level = turn[turn.content.campaign[0]].levels[0];
    while (s.progress.cleared.contains(level) && level_after(level, turn.content))
        level = *level_after(level, turn.content);
    return {.command = {Order::play, level}};
}

}  // namespace rail
