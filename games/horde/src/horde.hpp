// Horde: hold the Bellyard against all that the Mourning Bell calls.
#pragma once

#include "state.hpp"

namespace horde {

// Numbers on screen that chase the real ones.
struct View {
    std::optional<float> score;  // none after a jump in time, when there is nothing to count from
    float boss_health = 0;
};

using Horde = Game<Content, State, Actions, View>;
using Tick = Horde::Tick;
using Frame = Horde::Frame;

void start(State& s, Tick& t);
void enter(State& s, Tick& t);
void update(State& s, Tick& t);
void draw(const State& s, Frame& c);
void show_ending(const State& s, Horde::Interface& ui);
Actions expert(const State& s, Horde::BotTurn& turn);

Horde game();

inline const Arena& arena_of(const State& s, const ContentAccess<Content>& content) {
    return content[content[s.progress.wave].arena];
}

inline i32 multiplier(const State& s, const Scoring& scoring) {
    return min(1 + s.chain / scoring.kills_a_step, scoring.highest_multiplier);
}

// Too high up to hurt or be hurt.
inline bool out_of_reach(Row<const Foe> foe) { return foe.height > 12; }

}  // namespace horde
