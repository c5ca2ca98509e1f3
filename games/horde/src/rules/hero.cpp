// The hero runs, dashes, aims and bleeds.
#include "rules/rules.hpp"

namespace horde {
namespace {

constexpr i32 press_memory = 6;
constexpr i32 swing_ticks = 10;
constexpr i32 ticks_a_footfall = 16;
constexpr float wound_knockback = 3;
constexpr float aim_assist = degrees(7);
constexpr float firm_push = 0.3F;  // of a stick, so that one springing back does not throw

void dash(State& s, Tick& t) {
    Hero& hero = s.hero;
    const HeroRules& rules = t.content.hero;
    const Vec2 heading = t.input.move.pushed() ? normalize(t.input.move.vec()) : hero.facing;
    hero.vel = heading * rules.dash_speed;
    hero.dash = rules.dash_ticks;
    hero.dash_cooldown = rules.dash_cooldown;
    hero.dash_wish = 0;
    t.cue("dash", hero.pos, {.toward = -heading});
}

void run(State& s, Tick& t) {
    Hero& hero = s.hero;
    const HeroRules& rules = t.content.hero;
    if (t.input.dash.pressed) hero.dash_wish = press_memory;
    if (hero.dash_wish > 0 && hero.dash_cooldown == 0) dash(s, t);
    if (hero.dash == 0) approach(hero.vel, t.input.move.vec() * rules.speed, rules.grip);
    hero.pos = slide(arena_of(s, t).map.grid(), {hero.pos, Hero::radius}, hero.vel).pos;

    if (!t.input.move.pushed()) return;
    if (hero.swing == 0) hero.facing = normalize(t.input.move.vec());
    if (t.number % ticks_a_footfall == 0) t.cue("footfall", hero.pos, {.toward = -hero.vel});
}

// Keys aim in only eight directions and a stick is coarse, so a near miss is turned into a hit.
Vec2 assisted(const State& s, Vec2 aim) {
    const auto is_ahead = [&, least = cos(aim_assist)](Row<const Foe> foe) {
        return dot(direction(s.hero.pos, foe.pos), aim) > least;
    };
    const auto target = nearest(circles(s.foes), s.hero.pos, is_ahead);
    return target ? direction(s.hero.pos, target->pos) : aim;
}

std::optional<Vec2> wanted_aim(const State& s, const Actions& input) {
    if (length(input.attack_toward.vec()) > firm_push)
        return assisted(s, normalize(input.attack_toward.vec()));
    if (!input.attack.held) return {};
    return input.aim.pos() == s.hero.pos ? s.hero.facing : direction(s.hero.pos, input.aim.pos());
}

void attack(State& s, Tick& t) {
    Hero& hero = s.hero;
    const std::optional<Vec2> aim = wanted_aim(s, t.input);
    if (!aim) return;
    hero.facing = *aim;
    if (hero.cooldown > 0) return;

    hero.cooldown = t[hero.arms.weapon].cooldown;
    hero.swing = swing_ticks;
    throw_weapon(s, t, *aim);
    if (hero.arms.ammo == 1) {
        hero.arms = {t.content.hero.weapon};
        t.cue("weapon_empty", hero.pos);
    }
    run_down(hero.arms.ammo);
}

}  // namespace

void update_hero(State& s, Tick& t) {
    Hero& hero = s.hero;
    for (i32* timer : {&hero.cooldown, &hero.swing, &hero.safety, &hero.dash, &hero.dash_cooldown,
                       &hero.dash_wish})
        run_down(*timer);
    run(s, t);
    attack(s, t);
}

void wound_hero(State& s, Tick& t, i32 damage, Vec2 from) {
    Hero& hero = s.hero;
    if (s.phase != Phase::fight || hero.safety > 0 || hero.dash > 0) return;
    hero.health = max(hero.health - damage, 0);
    hero.safety = t.content.hero.safety;
    hero.vel = direction(from, hero.pos) * wound_knockback;
    s.tally.wounds += 1;
    s.unhurt = false;
    s.chain_left = 0;

    t.cue(hero.health > 0 ? Ref<Cue>("hurt") : Ref<Cue>("hero_die"), hero.pos,
          {.toward = hero.vel});
    if (hero.health == 0) set_phase(s, t, Phase::dead);
}

}  // namespace horde
