// The choice between surges, and the weapons that it sets throwing by themselves.
#include "rules/rules.hpp"

namespace horde {
namespace {

constexpr i32 boons_on_offer = 3;
constexpr i32 mending_a_surge = 2;
constexpr float ally_sloth = 3;  // how much slower than in the hero's hand

}  // namespace

void offer_boons(State& s, Tick& t) {
    std::vector<Ref<Boon>> allies;
    std::vector<Ref<Boon>> others;
    for (const auto& [name, boon] : t.content.boons) {
        if (s.progress.boons.get(name) < boon.most) (boon.ally ? allies : others).push_back(name);
    }
    // A weapon is always among them, while any is left.
    t.rng.shuffle(allies);
    if (!allies.empty()) {
        s.offers.push_back(allies.back());
        others.insert(others.end(), allies.begin(), allies.end() - 1);
    }
    t.rng.shuffle(others);
    for (const Ref<Boon> boon : others) {
        if (count(s.offers) < boons_on_offer) s.offers.push_back(boon);
    }
    t.cue("wave_clear");
}

void take_boon(State& s, Tick& t, Ref<Boon> boon) {
    s.progress.boons[boon] += 1;
    s.hero.health =
        min(s.hero.health + mending_a_surge + 2 * t[boon].gives.health, full_health(s, t));
    t.cue("boon", s.hero.pos);
}

// Each level makes an ally quicker. It throws all round, a radian further on each time.
void update_allies(State& s, Tick& t) {
    const Powers powers = powers_of(s, t);
    for (const auto& [boon, level] : s.progress.boons) {
        if (!t[boon].ally) continue;
        const Weapon& weapon = t[*t[boon].ally];
        const float speed = (1 + powers.haste) * to_float(level + 1) / 2;
        const i32 period = max(round_to_int(to_float(weapon.cooldown) * ally_sloth / speed), 1);
        if (s.phase_age % period != 0) continue;

        const i32 throws = t[weapon.shot].flight == Flight::still ? 1 : 2 + powers.volley;
        const Vec2 first = direction(to_float(s.phase_age) / to_float(period));
        for (i32 i = 0; i < throws; ++i)
            throw_weapon(s, t, weapon, in_fan(first, 360, i, throws), 0);
    }
}

}  // namespace horde
