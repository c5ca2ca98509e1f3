// Enemies' bodies: how they move, jostle, hurt and die. minds.cpp has what they want.
#include "rules/rules.hpp"

namespace horde {
namespace {

constexpr i32 pain_ticks = 9;
constexpr i32 harmless_ticks = 15;  // after it appears, which may be under the hero's feet
constexpr float shove_kept = 0.72F;
constexpr float elbow = 0.16F;  // how hard neighbours push each other apart
constexpr float walking_radius =
    6;  // against walls, so that even the widest fits a gap of one tile
constexpr float dangerous_share = 0.75F;  // of its radius, so that a graze does not wound
constexpr float pitch_a_kill = 0.025F;
constexpr i32 highest_pitched_kill = 20;
constexpr float spoil_speed = 1.2F;

void move_body(const Arena& arena, const Enemy& enemy, Row<Foe> foe) {
    const Vec2 step = foe.vel + foe.shove;
    foe.shove = length(foe.shove) < 0.01F ? Vec2{} : foe.shove * shove_kept;
    if (enemy.flies) {
        const Vec2 wanted = foe.pos + step;
        foe.pos = clamp(wanted, arena.floor().grown(walking_radius - foe.radius));
        foe.blocked = foe.pos != wanted;
    } else {
        const Slide moved =
            slide(arena.map.grid(), {foe.pos, min(foe.radius, walking_radius)}, step);
        foe.pos = moved.pos;
        foe.blocked = moved.blocked && dot(moved.normal, normalize(foe.vel)) < -0.4F;
    }
}

void jostle(State& s, Tick& t) {
    for (auto [a, b] : overlaps(circles(s.foes))) {
        if (t[a.kind].flies != t[b.kind].flies) continue;
        const Vec2 apart = a.pos == b.pos ? t.rng.direction() : direction(a.pos, b.pos);
        a.shove -= apart * (elbow / t[a.kind].weight);
        b.shove += apart * (elbow / t[b.kind].weight);
    }
}

void touch_hero(State& s, Tick& t, Row<const Foe> foe) {
    if (foe.age < harmless_ticks || out_of_reach(foe) || foe.pose == Pose::dazed) return;
    if (overlaps(Circle{foe.pos, foe.radius * dangerous_share},
                 Circle{s.hero.pos, Hero::soft_spot})) {
        wound_hero(s, t, t[foe.kind].damage, foe.pos);
    }
}

void reward(State& s, Tick& t, Row<const Foe> foe) {
    const Enemy& enemy = t[foe.kind];
    const i32 before = multiplier(s, t.content.scoring);
    s.chain += 1;
    s.chain_left = t.content.scoring.chain_ticks;
    s.tally.kills += 1;
    s.tally.best_chain = max(s.tally.best_chain, s.chain);

    const i32 now = multiplier(s, t.content.scoring);
    s.score += enemy.score * now;
    t.cue("points", foe.pos, {.number = enemy.score * now});
    if (now > before) t.cue("chain_up", s.hero.pos, {.pitch = 1 + to_float(now) / 8});

    for (const Spoil& spoil : enemy.spoils) {
        for (i32 i = 0; i < spoil.count; ++i) {
            const float speed = spoil_speed * sqrt(to_float(spoil.count));
            if (t.rng.chance(spoil.chance))
                drop_loot(s, t, spoil.loot, foe.pos, t.rng.within(speed));
        }
    }
}

// What a boss called dies with it.
void end_boss_fight(State& s, Tick& t) {
    for (Row<Foe> minion : s.foes) t.cue(t[minion.kind].death_cue, minion.pos);
    s.foes.clear();
    s.portals.clear();
    clear_missiles(s, t);
}

void enrage(State& s, Tick& t, Row<Foe> foe, const Boss& boss) {
    foe.mind = {boss.rage_plan};
    clear_missiles(s, t);
    t.cue(boss.rage_cue, foe.pos);
}

}  // namespace

void add_foe(State& s, Tick& t, Ref<Enemy> kind, Vec2 pos) {
    const Enemy& enemy = t[kind];
    s.foes.add({.pos = pos,
                .radius = enemy.radius,
                .height = enemy.boss ? enemy.boss->entry_height : 0,
                .kind = kind,
                .health = enemy.health,
                .mind = {enemy.plan},
                .aim = direction(pos, s.hero.pos)});
}

void update_foes(State& s, Tick& t) {
    const Arena& arena = arena_of(s, t);
    for (Row<Foe> foe : s.foes) {
        foe.age += 1;
        foe.radius = t[foe.kind].radius;  // so that a patch reaches one that was saved
        run_down(foe.pain);
        think(s, t, foe);
        move_body(arena, t[foe.kind], foe);
        touch_hero(s, t, foe);
    }
    jostle(s, t);
}

void strike_foe(State& s, Tick& t, Row<Foe> foe, const Blow& blow) {
    const Enemy& enemy = t[foe.kind];
    foe.health -= blow.damage;
    foe.pain = pain_ticks;
    foe.shove += blow.push / enemy.weight;
    t.cue(enemy.hit_cue, foe.pos - normalize(blow.push) * foe.radius, {.toward = blow.push});

    if (foe.health <= 0) {
        reward(s, t, foe);
        remove_foe(s, t, foe);
    } else if (enemy.boss && foe.health <= enemy.health / 2 &&
               foe.mind.plan != enemy.boss->rage_plan) {
        enrage(s, t, foe, *enemy.boss);
    }
}

void remove_foe(State& s, Tick& t, Row<Foe> foe) {
    const Enemy& enemy = t[foe.kind];
    const float pitch =
        enemy.boss ? 1 : 1 + pitch_a_kill * to_float(min(s.chain, highest_pitched_kill));
    t.cue(enemy.death_cue, foe.pos, {.toward = foe.aim, .pitch = pitch});
    s.foes.remove(foe.id);
    if (enemy.last_breath) fire_volley(s, t, *enemy.last_breath, foe);
    if (enemy.boss) end_boss_fight(s, t);
}

}  // namespace horde
