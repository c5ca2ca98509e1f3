// Moth: fly to the lamps and dodge the bats.
#include <hindsight/hindsight.hpp>
using namespace hs;

// Content is read from TOML. A plan is made of the game's own verbs.
// clang-format off
struct Lurk { float sight = 60; };                HS_FIELDS(Lurk, sight);
struct Dive { float speed = 2; };                 HS_FIELDS(Dive, speed);
using BatPlan = Plan<Lurk, Dive>;
struct Content { Catalog<BatPlan> plans; };       HS_FIELDS(Content, plans);

// State is everything that changes.
struct Bat { Vec2 pos, aim; Cursor<BatPlan> mind; };
HS_FIELDS(Bat, pos, aim, mind);
struct State { Vec2 moth{160, 90}, lamp{220, 90}; i32 score = 0, lives = 3; Table<Bat> bats; };
HS_FIELDS(State, moth, lamp, score, lives, bats);

struct Actions { Stick fly; Button retry; };      HS_FIELDS(Actions, fly, retry);
// clang-format on
using Moth = Game<Content, State, Actions>;
constexpr Rect sky{{8, 20}, {312, 172}};

// A verb returns true when it is done.
bool act(Lurk verb, Row<Bat> bat, const State& s) {
    bat.aim = s.moth;
    return distance(bat.pos, s.moth) < verb.sight;
}
bool act(Dive verb, Row<Bat> bat, const State&) { return approach(bat.pos, bat.aim, verb.speed); }

void update(State& s, Moth::Tick& t) {
    if (s.lives <= 0) {
        if (t.input.retry.pressed) t.restart();
        return;
    }
    s.moth = clamp(s.moth + t.input.fly.vec() * 1.5F, sky);
    if (distance(s.moth, s.lamp) < 10) {
        t.cue("glow", s.lamp);
        s.score += 1;
        s.lamp = t.rng.inside(sky);
        s.bats.add({.pos = sky.min + sky.max - s.lamp, .mind = {"swoop"}});
    }
    for (Row<Bat> bat : s.bats) {
        t.follow(bat.mind, bat, s);
        if (bat.mind.step != "strike" || distance(bat.pos, s.moth) > 6) continue;
        t.cue("bite", bat.pos);
        s.lives -= 1;
        s.bats.remove(bat.id);
    }
}

void draw(const State& s, Moth::Frame& c) {
    if (!c.playing) return;  // the title screen is showing
    c.hint("Fly to the light", &Actions::fly);
    c.circle(s.lamp, 9, {.color = rgb(0xffc857), .blur = 14});
    c.sprite("moth", s.moth, {.track = "moth"});
    for (auto bat : s.bats) c.sprite("bat", bat.pos, {.track = bat.id});
    c.text({4, 2}, {"Score {}  Lives {}", s.score, s.lives});
    if (s.lives <= 0) c.text({110, 84}, {"{} to fly again", c.prompt(&Actions::retry)});
}

int main(int argc, char** argv) {
    return run(Moth{.title = "Moth", .update = update, .draw = draw}, argc, argv);
}
