// Runs patterns of fire for one tick. The game keeps its own bullets, and moves and removes them.
// A gun holds a `Salvo` and a bullet a `Flight`, which are plain data, so both can be saved
// half-way.
//
//     Barrage barrage(t.content.patterns, t.rng, most_bullets - s.bullets.size());
//     for (const Shot& shot : barrage.fire(foe.salvo, {foe.pos, foe.angle, s.hero.pos})) add(shot);
//     for (const Shot& shot : barrage.steer(b.flight, b.pos, b.vel, s.hero.pos)) add(shot);
#pragma once

#include "hindsight/sim/pattern.hpp"

namespace hs {

// One run through a pattern. Start one by assigning: `foe.salvo = {"spiral", rank}`.
struct Salvo {
    Ref<Pattern> pattern;
    float rank = 0;        // 0 is the pattern as written, 1 is hard and -1 is easy
    Ref<Pattern> payload;  // if there is one, the bullets fire it in place of their own `fires`
    i32 elapsed = 0;
    float locked = 0;  // the angle to the target when it began
    bool done = false;
};

// How one bullet flies. A default one flies straight, for ever.
struct Flight {
    Ref<Pattern> pattern;  // that fired it
    i32 age = 0;
    bool spent = false;  // it has split or lived its life, and should be removed
    Salvo carried;       // what it fires in its turn; the rank is its own too
};

// These are described by hand so that a table keeps each whole, in one column.
Type describe(Tag<Salvo> /*unused*/);
Type describe(Tag<Flight> /*unused*/);

struct Muzzle {
    Vec2 pos;
    float facing = 0;
    Vec2 target;
};

struct Shot {
    Vec2 pos;
    Vec2 vel;
    Name bullet;
    Flight flight;
};

class Barrage {
public:
    // It fires at most `room` bullets. A volley that does not fit is thinned evenly.
    Barrage(const Patterns& patterns, Rng& rng, i32 room = INT32_MAX)
        : patterns_(patterns), rng_(rng), room_(max(room, 0)) {}

    // Each of these runs one tick, and gives the new bullets, which last until the next call.
    std::span<const Shot> fire(Salvo& salvo, const Muzzle& muzzle);
    std::span<const Shot> steer(Flight& flight, Vec2 pos, Vec2& vel, Vec2 target);

private:
    void fire_layers(Ref<Pattern> name, const Salvo& salvo, const Muzzle& muzzle);
    void fire_volley(Ref<Pattern> name, i32 volley, const Salvo& salvo, const Muzzle& muzzle);

    const Patterns& patterns_;
    Rng& rng_;
    i32 room_;
    std::vector<Shot> shots_;
};

}  // namespace hs
