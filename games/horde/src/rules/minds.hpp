// What each verb of an enemy's plan does on one tick. Each returns true when it is done.
#pragma once

#include "rules/rules.hpp"

namespace horde {

// All that a verb may use.
struct Mind {
    State& s;
    Tick& t;
    Row<Foe> foe;
    const Enemy& enemy;
    const Arena& arena;

    bool just_began() const { return foe.mind.elapsed == 0; }

    // For a verb that acts once, or `every` so many ticks.
    bool is_due(i32 every) const { return every <= 0 || foe.mind.elapsed % every == 0; }

    Vec2 to_hero() const {
        return foe.pos == s.hero.pos ? foe.aim : direction(foe.pos, s.hero.pos);
    }
    float gap() const { return distance(foe.pos, s.hero.pos); }
    float pace() const { return difficulty_of(s, t).pace; }

    // Half of them lean left and half right, so a crowd spreads out.
    float hand() const { return foe.id.serial % 2 == 0 ? 1 : -1; }

    void cue(const std::optional<Ref<Cue>>& name) const {
        if (name) t.cue(*name, foe.pos, {.toward = foe.aim});
    }

    void face(Vec2 way) const;
    void walk(Vec2 velocity, Pose pose = Pose::walk) const;
    void stand(Pose pose) const;
    void lay(Ref<HazardKind> hazard, Vec2 spot) const;
};

// moves.cpp
bool act(const Chase& verb, const Mind& m);
bool act(const Stalk& verb, const Mind& m);
bool act(const Go& verb, const Mind& m);
bool act(const Rest& verb, const Mind& m);
bool act(const Lunge& verb, const Mind& m);
bool act(const Hop& verb, const Mind& m);
bool act(const Blink& verb, const Mind& m);
bool act(const Rise& verb, const Mind& m);
bool act(const Drop& verb, const Mind& m);
bool act(const Steal& verb, const Mind& m);
bool act(const Escape& verb, const Mind& m);

// attacks.cpp
bool act(const Windup& verb, const Mind& m);
bool act(const Shoot& verb, const Mind& m);
bool act(const Curtain& verb, const Mind& m);
bool act(const Sweep& verb, const Mind& m);
bool act(const Lay& verb, const Mind& m);
bool act(const Inhale& verb, const Mind& m);
bool act(const Mend& verb, const Mind& m);
bool act(const Summon& verb, const Mind& m);
bool act(const Raise& verb, const Mind& m);
bool act(Burst verb, const Mind& m);

}  // namespace horde
