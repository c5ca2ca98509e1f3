// Horde: follow the Mourning Bell's rope to whoever is pulling it.
#pragma once

#include "state.hpp"

namespace horde {

// The part of the crowd that the camera sees and that faces one way, as it is drawn.
struct CrowdBatch {
    std::vector<Vec2> pos;
    std::vector<Vec2> step;
    std::vector<Color> tint;
    std::vector<i32> age;
    std::vector<Ref<Picture>> picture;
};

enum class Leaflet : u8 { none, difficulties, swarm, help };

// What is printed on the player's keys, for the help.
struct Keys {
    Text move = "WASD";
    Text attack_toward = "Arrows";
    Text fire = "Space";
};

struct View {
    // Numbers on screen that chase the real ones.
    std::optional<float> score;  // none after a jump in time, when there is nothing to count from
    float boss_health = 0;

    Leaflet leaflet = Leaflet::none;  // open over the title or the pause screen
    i32 help_tab = 0;
    Keys keys;
    std::array<CrowdBatch, 2> crowd;  // kept for its memory
};

using Horde = Game<Content, State, Actions, View>;
using Tick = Horde::Tick;
using Frame = Horde::Frame;
using Library = ContentAccess<Content>;

void start(State& s, Tick& t);
void enter(State& s, Tick& t);
void update(State& s, Tick& t);
void draw(const State& s, Frame& c);
void show_dialogs(const State& s, Horde::Interface& ui);
void extend_title(const State& s, Horde::Interface& ui, Dialog& d);
void extend_pause(const State& s, Horde::Interface& ui, Dialog& d);
Actions expert(const State& s, Horde::BotTurn& turn);

Horde game();

}  // namespace horde
