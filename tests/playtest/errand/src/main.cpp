// A small quest with faults that its content can plant, for the playtest to find. Nothing that the
// engine is told (the policy, the milestones, the commands) says where they are.
#include <hindsight/hindsight.hpp>

#include <csignal>

namespace {

using namespace hs;

struct Planted {
    bool herbs_vanish = false;
    bool key_sells = false;
    bool den_hangs = false;
    bool charm_is_ignored = false;
    bool credit_is_given = false;
    bool whistle_crashes = false;
    bool start_asserts = false;
};
HS_FIELDS(Planted, herbs_vanish, key_sells, den_hangs, charm_is_ignored, credit_is_given,
          whistle_crashes, start_asserts);

struct Gear {
    float armour = 0;
    float dodge = 0;
    float speed = 2;
};
HS_FIELDS(Gear, armour, dodge, speed);

struct Beast {
    float bite = 1;
    float speed = 1;
};
HS_FIELDS(Beast, bite, speed);

struct Content {
    Planted planted;
    Gear gear;
    Catalog<Beast> beasts;
};
HS_FIELDS(Content, planted, gear, beasts);

enum class Stage : u8 { key, herbs, gate, den, home };
HS_ENUM(Stage, key, herbs, gate, den, home);

struct Progress {
    Stage stage = Stage::key;
    bool has_key = false;
    i32 gold = 3;
};
HS_FIELDS(Progress, stage, has_key, gold);

struct Prowler {
    Ref<Beast> kind;
    Vec2 pos;
    Vec2 vel;
};
HS_FIELDS(Prowler, kind, pos, vel);

struct State {
    Progress progress;
    Vec2 hero{40, 40};
    float health = 10;
    i32 safety = 0;
    i32 herbs_left = 0;
    std::vector<Vec2> herbs;
    std::vector<Prowler> prowlers;
};
HS_FIELDS(State, progress, hero, health, safety, herbs_left, herbs, prowlers);

struct Actions {
    Stick move;
    Button whistle;
    Name trade;
};
HS_FIELDS(Actions, move, whistle, trade);

using Errand = Game<Content, State, Actions>;

constexpr Rect world{{0, 0}, {640, 360}};
constexpr Rect glade{{200, 20}, {420, 160}};
constexpr Rect den{{40, 200}, {600, 350}};
constexpr Vec2 key_place{140, 120};
constexpr Vec2 gate{600, 180};
constexpr Vec2 home{30, 280};

bool is_at(const State& s, Vec2 place) { return distance(s.hero, place) < 22; }

void fill_den(State& s, Errand::Tick& t) {
    const bool is_cramped = t.content.planted.den_hangs && t.rng.chance(0.03F);
    const float room = is_cramped ? 1000 : 80;
    while (count(s.prowlers) < 14) {
        const Vec2 pos = t.rng.inside(den);
        const Ref<Beast> kind = count(s.prowlers) % 4 == 0 ? Ref<Beast>("bear") : "wolf";
        if (distance(pos, s.hero) > room)
            s.prowlers.push_back({kind, pos, t.rng.direction() * t[kind].speed});
    }
}

void enter(State& s, Errand::Tick& t) {
    if (s.progress.stage == Stage::herbs) s.herbs_left = 3;
    for (i32 i = 0; i < s.herbs_left; ++i) s.herbs.push_back(t.rng.inside(glade.grown(-30)));
    if (s.progress.stage != Stage::den) return;
    s.hero = gate;
    fill_den(s, t);
}

void start(State& /*unused*/, Errand::Tick& t) {
    HS_ASSERT(!t.content.planted.start_asserts || !t.rng.chance(0.2F), "a <b>bad</b> omen");
}

void advance(State& s, Errand::Tick& t, Stage next) {
    s.progress.stage = next;
    enter(s, t);
    t.checkpoint();
}

void trade(State& s, Errand::Tick& t) {
    Progress& purse = s.progress;
    if (t.input.trade == "buy_bread" && (purse.gold > 0 || t.content.planted.credit_is_given))
        purse.gold -= 1;
    if (t.input.trade != "sell_key" || !purse.has_key) return;
    t.log("sales", "someone tried to sell the <key>");
    if (t.content.planted.key_sells) purse.has_key = false;
}

void gather(State& s, Errand::Tick& t) {
    const bool has_begun = s.herbs_left < 3;
    if (t.content.planted.herbs_vanish && has_begun && !glade.grown(40).contains(s.hero))
        s.herbs.clear();
    s.herbs_left -= static_cast<i32>(std::erase_if(s.herbs, [&](Vec2 at) { return is_at(s, at); }));
    if (s.herbs_left == 0) advance(s, t, Stage::gate);
}

void prowl(State& s, Errand::Tick& t) {
    const Gear& gear = t.content.gear;
    s.safety = max(s.safety - 1, 0);
    for (Prowler& prowler : s.prowlers) {
        if (distance(prowler.pos, s.hero) < 70)
            prowler.vel = direction(prowler.pos, s.hero) * t[prowler.kind].speed;
        prowler.pos += prowler.vel;
        if (!den.contains(prowler.pos)) prowler.vel = direction(prowler.pos, den.center());
        if (s.safety > 0 || !is_at(s, prowler.pos)) continue;
        s.safety = 20;
        if (t.rng.chance(gear.dodge) && !t.content.planted.charm_is_ignored) continue;
        const float bite = t[prowler.kind].bite * (1 - gear.armour);
        s.health -= bite;
        t.damage(prowler.kind, bite);
        if (s.health <= 0) return t.death(prowler.kind, s.hero);
    }
}

Outcome outcome(const State& s) {
    if (s.health <= 0) return Outcome::lost;
    return s.progress.stage == Stage::home ? Outcome::won : Outcome::running;
}

void update(State& s, Errand::Tick& t) {
    if (outcome(s) != Outcome::running) return;
    s.hero = clamp(s.hero + t.input.move.vec() * t.content.gear.speed, world);
    trade(s, t);
    if (t.content.planted.whistle_crashes && t.input.whistle.pressed && s.progress.gold == 1)
        std::raise(SIGSEGV);
    switch (s.progress.stage) {
        case Stage::key:
            s.progress.has_key = is_at(s, key_place);
            if (s.progress.has_key) advance(s, t, Stage::herbs);
            return;
        case Stage::herbs: return gather(s, t);
        case Stage::gate:
            if (is_at(s, gate) && s.progress.has_key) advance(s, t, Stage::den);
            return;
        default: prowl(s, t);
    }
    if (is_at(s, home)) s.progress.stage = Stage::home;
}

Actions expert(const State& s, Errand::BotTurn& /*unused*/) {
    const std::array goals{key_place, s.herbs.empty() ? glade.center() : s.herbs[0], gate, home,
                           home};
    return {.move = Stick::toward(goals[static_cast<std::size_t>(s.progress.stage)] - s.hero)};
}

void draw(const State& s, Errand::Frame& c) {
    c.camera({.at = s.hero});
    c.rect(world, {.color = rgb(0x2c4433)});
    c.rect(glade, {.color = rgb(0x3f6b3c)});
    c.rect(den, {.color = rgb(0x4a3b34)});
    for (const Vec2 place : {key_place, gate, home}) c.circle(place, 10, {.color = rgb(0xe8c14f)});
    for (const Vec2 herb : s.herbs) c.circle(herb, 4, {.color = rgb(0xb6f26b)});
    for (const Prowler& prowler : s.prowlers) c.circle(prowler.pos, 6, {.color = rgb(0x9a93a8)});
    c.circle(s.hero, 5, {.color = rgb(0x52b4ff)});
}

}  // namespace

int main(int argc, char** argv) {
    const Errand errand{
        .title = "Errand",
        .start = start,
        .update = update,
        .draw = draw,
        .enter = enter,
        .outcome = outcome,
        .milestone = [](const State& s) { return object_of(s.progress.stage).enumerator(); },
        .patience = 90 * ticks_per_second,
        .metrics = [](const State& s, const Content&) { return Metrics{{"health", s.health}}; },
        .expert = expert,
        .commands =
            [](const State&, const Content&) {
                return std::vector<Actions>{{.trade = "buy_bread"}, {.trade = "sell_key"}};
            },
        .invariants = {{"gold is never owed",
                        [](const State& s, const Content&) { return s.progress.gold >= 0; }}}};
    return run(errand, argc, argv);
}
