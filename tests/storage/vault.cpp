#include "tests/storage/vault.hpp"

#include "tests/support/baking.hpp"

namespace vault {

void act(const Earn& earn, State& s) { s.gold += earn.gold; }

namespace {

constexpr std::string_view content = R"(
    items = { sword = { worth = 10 }, rope = { worth = 2 } }
    plans.fetch.steps = [{ name = "set_out", ticks = 2 }, { name = "linger", ticks = 50 }]
    triggers.windfall = { when = "gold >= 1000", once = true, then = [{ do = "Earn", gold = 5 }] }
    records.richest = { title = "Richest" }
    records.fastest = { title = "Fastest", lowest = true }
    achievements.explorer = { title = "Explorer" }
)";

void equip(State& s) {
    s.mood = Mood::angry;
    s.held = Ref<Item>("sword");
    s.belt = {"sword", "rope"};
    s.carried["sword"] = 1;
    s.carried["rope"] = 3;
    s.errand = {"fetch"};
}

void leave(State& s, Vault::Tick& t) {
    s.progress = {s.progress.room + 1, s.gold};
    t.checkpoint();
    t.record("richest", s.gold);
    t.record("fastest", t.number);
    t.achieve("explorer");
}

}  // namespace

void update(State& s, Vault::Tick& t) {
    s.gold += t.input.earn;
    s.trapped = t.input.trap;
    for (i32 i = 0; i < t.input.bats; ++i)
        s.bats.add({.vel = t.rng.direction(), .loot = i % 2 == 0 ? Ref<Item>("sword") : "rope"});
    if (t.input.equip) equip(s);
    if (t.input.sell) s.gold += t[*s.held].worth;
    if (t.input.leave) leave(s, t);

    if (!s.bats.empty() && t.input.bats == 0) {
        const Row<Bat> bat = s.bats.row(t.rng.below(s.bats.size()));
        bat.pos += bat.vel;
    }
    t.follow(s.errand, s);
    t.fire(t.content.triggers, s);
}

Vault game() {
    return {
        .update = update,
        .draw = [](const State&, Canvas&) {},
        .enter = [](State& s, Vault::Tick&) { s.gold = s.progress.gold; },
        .doomed = [](const State& s) { return s.trapped; },
        .place = [](const State& s, const Content&) { return Text("Room {}", s.progress.room); },
        .rewind_reach = [](const State& s) { return s.sand; },
        .milestone = [](const State&) { return Name("inside"); },
        .patience = 1500};
}

std::unique_ptr<Bundle> build(const Vault& rules, const Rewording& patch,
                              const std::string& more_content) {
    std::string toml(content);
    for (const auto& [from, to] : patch) {
        for (auto at = toml.find(from); at != std::string::npos;
             at = toml.find(from, at + to.size()))
            toml.replace(at, from.size(), to);
    }
    static std::map<std::string, Bytes> packs;  // since baking starts a program
    toml += more_content;
    if (!packs.contains(toml)) packs[toml] = test::baked(toml);
    auto bundle = Bundle::load(rules.definition(), {"vault", "", packs[toml]});
    HS_ASSERT(bundle, bundle.error().message);
    return std::move(*bundle);
}

}  // namespace vault
