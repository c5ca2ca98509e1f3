// The tracked mission's stage, in space. All that must last is in its `Quest`, so a scene can be
// struck at any moment, by a gate, a wreck or a patch, and built again.
#include "rules.hpp"

namespace nexus {
namespace {

constexpr float begins_within = 720;
constexpr float waves_come_from = 620;
constexpr float front_gap = 380;  // from the place to each side's line
constexpr i32 shortest_lull = 150;
constexpr i32 lull_with_stragglers = 16 * ticks_per_second;
constexpr i32 longest_lull = 45 * ticks_per_second;

constexpr float waypoint_radius = 170;
constexpr float zone_radius = 330;
constexpr float cargo_radius = 46;
constexpr float signal_radius = 130;
constexpr float ticks_to_scan = 4 * ticks_per_second;
constexpr float load_radius = 70;
constexpr float ring_radius = 76;
constexpr float ring_gap = 430;
constexpr float ore_radius = 38;

// A stage with all that its rules need.
struct Play {
    State& s;
    Tick& t;
    const Stage& stage;
    Quest& quest;

    u64 seed() const { return scramble(s.progress.tracked->hash()) + stage.name.hash(); }
    bool is_gone(u32 key) const { return std::ranges::count(quest.gone, key) > 0; }
    bool is_player_in(const Mark& mark) const {
        return is_near(s.player.body.pos, mark.pos, mark.radius);
    }
};

// Who is there now.
struct Census {
    i32 wanted = 0;    // enemies that `destroy` asks for
    i32 pressing = 0;  // enemies that hold the next wave back
    i32 wards = 0;
    i32 leg = INT32_MAX;  // of the hindmost ward
    Vec2 hindmost;
};

u64 shape_of(const Play& p) {
    u64 shape = p.seed() + static_cast<u64>(p.stage.goal) + p.stage.at.hash() * 3;
    shape = scramble(shape + p.stage.count) + p.stage.route.size();
    for (const Force& force : p.stage.ships)
        shape =
            shape * 31 + force.ship.hash() + force.count + 256 * (force.wave + 16 * force.times);
    return shape | 1U;
}

Side side_of(Role role) {
    if (role == Role::bystander) return Side::neutral;
    return role == Role::ally || role == Role::ward ? Side::friendly : Side::hostile;
}

i32 waves_in(const Stage& stage) {
    i32 waves = 1;
    for (const Force& force : stage.ships) waves = max(waves, force.wave + force.times);
    return waves;
}

bool has_side(const Stage& stage, Side side) {
    return std::ranges::any_of(stage.ships,
                               [&](const Force& force) { return side_of(force.role) == side; });
}

bool is_wanted(const Stage& stage, const Force& force) {
    if (side_of(force.role) != Side::hostile) return false;
    return force.target || stage.goal != Goal::destroy ||
           std::ranges::none_of(stage.ships, &Force::target);
}

void send_away(State& s, Tick& t, const Row<Craft>& craft) {
    cue_near(s, t, "warp_in", craft.body.pos);
    s.crafts.remove(craft.id);
}

Vec2 muster_point(const Play& p, const Force& force, i32 wave, Vec2 bearing) {
    const Content& content = p.t.content;
    if (force.role == Role::ward && p.stage.goal == Goal::escort)
        return path_of(p.s, content, p.stage)[min(p.quest.step, count(p.stage.route))];
    if (force.at) return point_named(p.s, content, force.at);
    const bool is_fixture = content[force.ship].tactic == Tactic::still;
    if (wave > 0 && !is_fixture) return p.s.player.body.pos + bearing * waves_come_from;

    const Vec2 place = place_of(p.s, content, p.stage);
    const bool has_two_sides =
        has_side(p.stage, Side::friendly) && has_side(p.stage, Side::hostile);
    if (is_fixture || !has_two_sides || (force.role != Role::foe && force.role != Role::ally))
        return place;
    return place + direction(p.s.player.body.pos, place) *
                       (force.role == Role::foe ? front_gap : -front_gap);
}

// Fixtures stand in a ring, mines lie in a field, and ships come in a loose flock.
Vec2 place_in_force(const Ship& ship, const Force& force, i32 index, Rng& rng) {
    const float crowd = sqrt(to_float(force.count));
    if (ship.tactic != Tactic::still || ship.length < 20) {
        const float room = ship.tactic == Tactic::still ? 130 : 30 + ship.length;
        return rng.within(room * crowd);
    }
    if (force.count == 1 && ship.length > 100) return {};
    const float turn = to_float(static_cast<i64>(force.ship.hash() % 7)) +
                       tau * to_float(index) / to_float(force.count);
    return direction(turn) * (140 + 2 * ship.length + 30 * crowd);
}

// A friend from the stage before stays on, where it is.
bool carry_over(const Play& p, const Craft& wanted) {
    for (const auto craft : p.s.crafts) {
        if (craft.force != between_stages || craft.ship != wanted.ship || craft.side != wanted.side)
            continue;
        const float reach = wanted.mind.role == Role::ally ? awake_within : begins_within;
        if (!is_near(craft.body.pos, wanted.body.pos, reach)) continue;
        Craft kept = wanted;
        kept.body = craft.body;
        kept.age = craft.age;
        Row<Craft> row = craft;
        row = kept;
        return true;
    }
    return false;
}

// Gives how many came.
i32 muster(const Play& p, i32 index, i32 wave, Vec2 bearing) {
    const Content& content = p.t.content;
    const Force& force = p.stage.ships[index];
    if (wave < force.wave || wave >= force.wave + force.times || !p.t.holds(force.when, p.s))
        return 0;
    const Vec2 center = muster_point(p, force, wave, bearing);
    const bool is_ward = force.role == Role::ward;
    i32 came = 0;
    for (i32 i = 0; i < force.count; ++i) {
        const u32 key = key_of(scramble(p.seed() + index * 1000 + wave), i);
        if (p.is_gone(key)) continue;
        Rng rng(key);
        const Vec2 pos = center + place_in_force(content[force.ship], force, i, rng);
        Craft craft = make_craft(content, force.ship, side_of(force.role), p.quest.rank, pos);
        craft.health.hull = craft.health.most_hull *=
            force.strength * (is_ward ? content.balance.ward_hull : 1);
        craft.body.angle = angle_of(
            (force.role == Role::ally ? center * 2 - p.s.player.body.pos : p.s.player.body.pos) -
            pos);
        craft.mind.role = force.role;
        craft.mind.leg = is_ward ? p.quest.step : 0;
        if (wave > 0 && force.role != Role::guard && force.role != Role::bystander)
            craft.mind.mode = Mode::attack;
        for (i32& reload : craft.arms.reload) reload = rng.below(90);
        craft.key = key;
        craft.force = index;
        ++came;
        if (carry_over(p, craft)) continue;
        load_loot(p.s, content, craft,
                  force.loot && (i > 0 || wave > force.wave) ? nullptr : &force);
        p.s.crafts.add(craft);
    }
    if (came > 0) cue_near(p.s, p.t, "warp_in", center);
    return came;
}

// Each force of a wave comes from a quarter of its own, and on a journey, from ahead.
void bring_wave(const Play& p) {
    Scene& scene = p.s.scene;
    const bool is_journey = p.stage.goal == Goal::reach || p.stage.goal == Goal::race;
    const float ahead = is_journey ? p.s.player.body.angle : p.t.rng.spread(pi);
    i32 came = 0;
    for (i32 i = 0; i < count(p.stage.ships); ++i)
        came +=
            muster(p, i, scene.wave, direction(ahead + p.t.rng.spread(is_journey ? 0.5F : 1.2F)));
    ++scene.wave;
    scene.lull = came > 0 || scene.wave == 1 ? 0 : longest_lull;
}

void scatter_things(const Play& p) {
    const Vec2 place = place_of(p.s, p.t.content, p.stage);
    for (i32 i = 0; i < p.stage.count; ++i) {
        const u32 key = key_of(p.seed(), i);
        if (p.is_gone(key)) continue;
        Rng rng(key);
        const Vec2 way = direction(to_float(i) * 2.4F + rng.unit());
        const Vec2 pos = place + way * (p.stage.radius * rng.between(0.35F, 1));
        if (p.stage.goal == Goal::mine) {
            Rock rock = make_rock(pos, ore_radius, key);
            rock.hull *= 2 * grown(p.t.content.balance.hull_a_rank, p.quest.rank);
            rock.ore = true;
            p.s.rocks.add(rock);
        } else if (p.stage.goal == Goal::scan) {
            p.s.scene.marks.push_back(
                {.kind = MarkKind::signal, .pos = pos, .radius = signal_radius, .key = key});
        } else {
            p.s.scene.marks.push_back(
                {MarkKind::cargo, pos, perpendicular(way) * 0.5F, cargo_radius, 0, key});
        }
    }
}

// The clock allows for the ship that is flying, and is too short for it without turbo.
void lay_rings(const Play& p, const std::vector<Vec2>& path) {
    std::vector<Mark>& marks = p.s.scene.marks;
    Rng rng(p.seed());
    marks.push_back({.kind = MarkKind::ring, .pos = path[0], .radius = ring_radius});
    float course = 0;
    for (i32 leg = 1; leg < count(path); ++leg) {
        const Vec2 span = path[leg] - path[leg - 1];
        const i32 rings = max(round_to_int(length(span) / ring_gap), 1);
        for (i32 i = 1; i <= rings; ++i) {
            const Vec2 aside = perpendicular(normalize(span)) * rng.spread(i < rings ? 120 : 0);
            const Vec2 pos = path[leg - 1] + span * (to_float(i) / to_float(rings)) + aside;
            course += distance(marks.back().pos, pos);
            marks.push_back({.kind = MarkKind::ring, .pos = pos, .radius = ring_radius});
        }
    }
    const float pace = max(fit_of(p.s, p.t.content)[Stat::speed], 1.0F) * 1.1F;
    p.s.scene.total = count(marks);
    p.s.scene.time_left =
        to_int(course / pace * (1 + 0.3F * to_float(p.quest.tries))) + 90 * count(path);
}

void build(const Play& p) {
    Scene& scene = p.s.scene;
    scene = {.live = true, .shape = shape_of(p), .total = p.stage.count};
    const std::vector<Vec2> path = path_of(p.s, p.t.content, p.stage);
    const i32 leg = min(p.quest.step, count(path) - 1);
    switch (p.stage.goal) {
        case Goal::collect:
        case Goal::mine:
        case Goal::scan: scatter_things(p); break;
        case Goal::race: lay_rings(p, path); break;
        case Goal::reach: scene.marks = {{.pos = path[leg], .radius = waypoint_radius}}; break;
        case Goal::hold:
            scene.marks = {{.kind = MarkKind::zone, .pos = path[0], .radius = zone_radius}};
            break;
        case Goal::tow:
            scene.marks = {{.kind = MarkKind::load, .pos = path[leg], .radius = load_radius},
                           {.pos = path[min(leg + 1, count(path) - 1)], .radius = waypoint_radius}};
            break;
        default: scene.total = 0;
    }
    bring_wave(p);
}

void count_ward(Census& census, Scene& scene, const auto& ward) {
    ++census.wards;
    scene.ward = min(scene.ward, share(ward.health.hull, ward.health.most_hull));
    if (ward.mind.leg < census.leg) census.hindmost = ward.body.pos;
    census.leg = min(census.leg, ward.mind.leg);
}

void project_shields(const Play& p, bool is_projected) {
    if (std::ranges::none_of(p.stage.ships, &Force::shielded)) return;
    for (const auto craft : p.s.crafts) {
        if (craft.force >= 0 && craft.force < count(p.stage.ships))
            craft.shielded = is_projected && p.stage.ships[craft.force].shielded;
    }
}

Census take_census(const Play& p) {
    Scene& scene = p.s.scene;
    Census census;
    float boss_hull = 0;
    float boss_most = 0;
    bool is_projected = false;
    scene.foes = 0;
    scene.ward = 1;
    for (const auto craft : p.s.crafts) {
        if (craft.force < 0 || craft.force >= count(p.stage.ships)) continue;
        const Force& force = p.stage.ships[craft.force];
        if (force.role == Role::ward) count_ward(census, scene, craft);
        if (craft.side != Side::hostile) continue;
        const Ship& ship = p.t[craft.ship];
        ++scene.foes;
        census.wanted += is_wanted(p.stage, force) ? 1 : 0;
        census.pressing +=
            !craft.shielded && (ship.tactic != Tactic::still || force.target || ship.projects) ? 1
                                                                                               : 0;
        is_projected = is_projected || (ship.projects && !force.shielded);
        boss_hull += force.target ? craft.health.hull : 0;
        boss_most += force.target ? craft.health.most_hull : 0;
        scene.begun = scene.begun || is_near(craft.body.pos, p.s.player.body.pos, begins_within);
    }
    if (boss_most > 0) scene.boss = boss_hull / boss_most;
    project_shields(p, is_projected);
    return census;
}

// Each of the goals below gives the share of its work that is done.

float fight_waves(const Play& p, const Census& census) {
    Scene& scene = p.s.scene;
    i32 to_come = 0;
    scene.total = 0;
    for (const Force& force : p.stage.ships) {
        if (!is_wanted(p.stage, force) || !p.t.holds(force.when, p.s)) continue;
        scene.total += force.count * force.times;
        to_come += force.count * clamp(force.wave + force.times - scene.wave, 0, force.times);
    }
    scene.done = scene.total - to_come - census.wanted;
    return to_come + census.wanted == 0 ? 1 : 0;
}

// Of the way along the path, for something at `pos` that has flown `legs` of it.
float share_of_path(const Play& p, i32 legs, Vec2 pos) {
    const std::vector<Vec2> path = path_of(p.s, p.t.content, p.stage);
    Scene& scene = p.s.scene;
    scene.total = 100;
    if (legs + 1 >= count(path)) return 1;
    float whole = 0;
    float left = distance(pos, path[legs + 1]);
    for (i32 i = 1; i < count(path); ++i) {
        whole += distance(path[i - 1], path[i]);
        if (i > legs + 1) left += distance(path[i - 1], path[i]);
    }
    const float done = clamp(1 - share(left, whole), 0.0F, 0.99F);
    scene.done = to_int(done * 100);
    return done;
}

void pass_waypoint(const Play& p, Mark& waypoint, i32 next_leg) {
    p.t.cue("mark", waypoint.pos);
    ++p.quest.step;
    if (next_leg < count(p.stage.route))
        waypoint.pos = point_named(p.s, p.t.content, p.stage.route[next_leg]);
}

float reach(const Play& p) {
    Scene& scene = p.s.scene;
    if (p.is_player_in(scene.marks[0])) pass_waypoint(p, scene.marks[0], p.quest.step);
    scene.done = p.quest.step;
    scene.total = count(p.stage.route) + 1;
    return share(to_float(scene.done), to_float(scene.total));
}

float hold(const Play& p) {
    Scene& scene = p.s.scene;
    if (p.is_player_in(scene.marks[0])) ++p.quest.step;
    scene.done = p.quest.step / ticks_per_second;
    scene.total = p.stage.seconds;
    return scene.marks[0].done =
               share(to_float(p.quest.step), to_float(scene.total * ticks_per_second));
}

float gather(const Play& p) {
    Scene& scene = p.s.scene;
    const Vec2 place = place_of(p.s, p.t.content, p.stage);
    for (Mark& mark : scene.marks) {
        if (mark.kind == MarkKind::cargo) {
            mark.vel = perpendicular(direction(place, mark.pos)) * 0.5F;
            mark.pos += mark.vel;
            if (is_near(mark.pos, p.s.player.body.pos, 2 * mark.radius))
                approach(mark.pos, p.s.player.body.pos, 3);
        }
        if (!p.is_player_in(mark)) continue;
        if (!approach(mark.done, 1, mark.kind == MarkKind::cargo ? 1 : 1 / ticks_to_scan)) continue;
        p.quest.gone.push_back(mark.key);
        p.t.cue(mark.kind == MarkKind::cargo ? Ref<Cue>("mark") : Ref<Cue>("scanned"), mark.pos);
    }
    std::erase_if(scene.marks, [](const Mark& mark) { return mark.done >= 1; });
    i32 left = count(scene.marks);
    for (const auto rock : p.s.rocks) left += rock.ore ? 1 : 0;
    scene.done = scene.total - left;
    return share(to_float(scene.done), to_float(scene.total));
}

// The line takes hold by itself, and turbo or a jump lets it go.
float tow(const Play& p) {
    Scene& scene = p.s.scene;
    Mark& load = scene.marks[0];
    Body& body = p.s.player.body;
    const bool was_towing = scene.towing;
    scene.towing = !p.s.pilot.turbo &&
                   is_near(body.pos, load.pos, was_towing ? 2 * tether_length : load.radius);
    if (scene.towing && !was_towing) p.t.cue("mark", load.pos);
    const float stretch = distance(body.pos, load.pos) - tether_length;
    if (scene.towing && stretch > 0) {
        const Vec2 way = direction(load.pos, body.pos);
        load.vel += way * (stretch * 0.005F);
        body.vel -= way * (stretch * 0.002F);
    }
    load.vel *= length(load.vel) > 0.01F ? 0.975F : 0;
    load.pos += load.vel;
    if (is_near(load.pos, scene.marks[1].pos, waypoint_radius))
        pass_waypoint(p, scene.marks[1], p.quest.step + 1);
    return share_of_path(p, p.quest.step, load.pos);
}

float race(const Play& p) {
    Scene& scene = p.s.scene;
    if (scene.done > 0) --scene.time_left;
    if (!scene.marks.empty() && p.is_player_in(scene.marks[0])) {
        p.t.cue("mark", scene.marks[0].pos,
                {.pitch = 1 + share(to_float(scene.done), to_float(scene.total))});
        scene.marks.erase(scene.marks.begin());
        ++scene.done;
    }
    return share(to_float(scene.done), to_float(scene.total));
}

float work(const Play& p, const Census& census) {
    switch (p.stage.goal) {
        case Goal::reach: return reach(p);
        case Goal::destroy:
        case Goal::defend: return fight_waves(p, census);
        case Goal::hold: return hold(p);
        case Goal::collect:
        case Goal::mine:
        case Goal::scan: return gather(p);
        case Goal::tow: return tow(p);
        case Goal::race: return race(p);
        case Goal::escort:
            p.quest.step = min(census.leg, count(p.stage.route));
            return share_of_path(p, p.quest.step, census.hindmost);
        case Goal::dock:
            // A job may be set where there is no station, and then it is enough to get there.
            return !station_in(chart_of(p.s, p.t.content)) &&
                           is_near(p.s.player.body.pos, place_of(p.s, p.t.content, p.stage),
                                   waypoint_radius)
                       ? 1
                       : 0;
        case Goal::talk: return 0;
    }
    return 0;
}

bool is_wave_due(const Play& p, const Census& census, float done) {
    const Scene& scene = p.s.scene;
    const i32 waves = waves_in(p.stage);
    if (scene.wave >= waves || scene.lull < shortest_lull) return false;
    if (p.stage.goal != Goal::destroy && p.stage.goal != Goal::defend)
        return done >= to_float(scene.wave) / to_float(waves);
    const bool is_thinning = census.pressing <= max(1, scene.total / (5 * waves));
    return census.pressing == 0 ||
           scene.lull >= (is_thinning ? lull_with_stragglers : longest_lull);
}

std::optional<Text> setback_of(const Play& p, const Census& census) {
    if (p.stage.goal == Goal::race && p.s.scene.time_left <= 0)
        return "Too slow. Back to the first ring.";
    i32 wards = 0;
    for (const Force& force : p.stage.ships)
        wards += force.role == Role::ward && p.t.holds(force.when, p.s) ? force.count : 0;
    if (census.wards < wards) return "The ship in your care was lost. Regroup, and try again.";
    return {};
}

bool has_its_marks(const Play& p) {
    const i32 marks = count(p.s.scene.marks);
    if (p.stage.goal == Goal::tow) return marks == 2;
    return marks == 1 || (p.stage.goal != Goal::reach && p.stage.goal != Goal::hold);
}

void play(const Play& p) {
    Scene& scene = p.s.scene;
    const Census census = take_census(p);
    if (!scene.begun)
        scene.begun = is_near(p.s.player.body.pos, marker_of(p.s, p.t.content), begins_within);
    if (!scene.begun) return;
    p.s.progress.chapter = *p.s.progress.tracked;
    scene.seconds = ++scene.clock / ticks_per_second;
    ++scene.lull;

    if (const auto setback = setback_of(p, census)) {
        ++p.quest.tries;
        ++p.s.progress.tally.setbacks;
        p.t.cue("setback");
        say(p.s, p.t, {.text = *setback});
        return strike_scene(p.s, p.t);
    }
    const float done = work(p, census);
    if (done >= 1) return finish_stage(p.s, p.t);
    if (is_wave_due(p, census, done)) bring_wave(p);
}

}  // namespace

Quest* live_quest(State& s) {
    return s.scene.live && s.progress.tracked ? s.progress.quests.find(*s.progress.tracked)
                                              : nullptr;
}

void strike_scene(State& s, Tick& t) {
    for (const Row<Craft> craft : s.crafts) {
        if (craft.force >= 0) send_away(s, t, craft);
    }
    for (const auto rock : s.rocks) {
        if (rock.ore) s.rocks.remove(rock.id);
    }
    forget_lost_loot(s);
    s.scene = {};
}

// Enemies stay to fight, unless what they fought for has just been destroyed.
void leave_stragglers(State& s, Tick& t, const Stage& stage) {
    for (const Row<Craft> craft : s.crafts) {
        if (craft.force < 0 || (craft.side == Side::hostile && stage.goal == Goal::destroy))
            continue;
        craft.force = craft.side == Side::hostile ? -1 : between_stages;
        craft.key = 0;
        craft.shielded = false;
        if (craft.mind.role == Role::runner) craft.mind.role = Role::foe;
    }
    strike_scene(s, t);
}

void update_scene(State& s, Tick& t) {
    Progress& progress = s.progress;
    if (!progress.tracked || system_of(progress, t.content, *progress.tracked) != progress.system) {
        if (s.scene.live) strike_scene(s, t);
    } else {
        const Play p{s, t, stage_of(progress, t.content, *progress.tracked),
                     progress.quests[*progress.tracked]};
        if (s.scene.live && s.scene.shape == shape_of(p) && has_its_marks(p)) return play(p);
        // What is added joins its table on the next tick, so play waits until then.
        if (s.scene.live) strike_scene(s, t);
        build(p);
    }
    for (const auto craft : s.crafts) {
        if (craft.force != between_stages) continue;
        craft.force = -1;
        craft.mind.role = Role::guard;
        craft.mind.home = craft.body.pos;
    }
}

}  // namespace nexus
