// What the files of rules ask of each other.
#pragma once

#include "horde.hpp"

namespace horde {

// update.cpp
void set_phase(State& s, Tick& t, Phase phase);
void act(const Award& verb, State& s, Tick& t);
void act(const Gift& verb, State& s, Tick& t);

// waves.cpp
void begin_wave(State& s, Tick& t, Ref<Wave> wave);
void update_wave(State& s, Tick& t);
void open_portal(State& s, Tick& t, Ref<Enemy> kind, Vec2 near);

// hero.cpp
void update_hero(State& s, Tick& t);
void wound_hero(State& s, Tick& t, i32 damage, Vec2 from);

// shots.cpp
void throw_weapon(State& s, Tick& t, Vec2 toward);
void update_shots(State& s, Tick& t);

// foes.cpp
struct Blow {
    i32 damage = 0;
    Vec2 push;
};
void add_foe(State& s, Tick& t, Ref<Enemy> kind, Vec2 pos);
void update_foes(State& s, Tick& t);
void strike_foe(State& s, Tick& t, Row<Foe> foe, const Blow& blow);
void remove_foe(State& s, Tick& t, Row<Foe> foe);

// minds.cpp
void think(State& s, Tick& t, Row<Foe> foe);

// missiles.cpp
void fire_volley(State& s, Tick& t, const Shoot& volley, Row<const Foe> foe);
void update_missiles(State& s, Tick& t);
void clear_missiles(State& s, Tick& t);

// pickups.cpp
void drop_loot(State& s, Tick& t, Ref<Loot> kind, Vec2 pos, Vec2 vel = {});
void leave_gift(State& s, Tick& t, Ref<Loot> kind);
void update_pickups(State& s, Tick& t);

inline void run_down(i32& timer) { timer = max(timer - 1, 0); }

}  // namespace horde
