#include "hindsight/playtest/bot.hpp"

#include <fmt/core.h>

#include "hindsight/core/spelling.hpp"
#include "hindsight/sim/actions.hpp"

namespace hs {
namespace {

// The chances on each tick. A monkey that changed everything on every tick would go nowhere.
constexpr float chance_to_change = 1.0F / 20;
constexpr float chance_to_command = 1.0F / 30;

}  // namespace

Result<Bot> Bot::create(const Rules& rules, std::string_view name, u64 seed, const Rect& area) {
    constexpr std::array<std::string_view, 2> names{"expert", "monkey"};
    if (name.empty()) name = rules.expert ? "expert" : "monkey";
    if (std::ranges::count(names, name) == 0)
        return fail(fmt::format("there is no bot '{}'{}", name, suggestion(name, names)));
    if (name == "expert" && !rules.expert) return fail("this game has no expert; try --bot monkey");
    return Bot(rules, name == "expert", seed, area);
}

// The seed is changed so that the bot's numbers are not the game's.
Bot::Bot(const Rules& rules, bool expert, u64 seed, const Rect& area)
    : expert_(expert), rng_(~seed), area_(area), actions_(*rules.actions) {}

Object Bot::decide(const Simulation& run) {
    actions_.reset();
    if (expert_) {
        run.rules().expert(run, rng_, actions_.object());
    } else {
        mash(run);
    }
    return actions_.object();
}

void Bot::mash(const Simulation& run) {
    const Object next = actions_.object();
    const auto& command = run.rules().random_command;
    if (command && rng_.chance(chance_to_command)) command(run.facts(), rng_, next);

    for (const Field& field : next.type->fields) {
        if (!is_control(field)) continue;
        const Object control = next[field];
        control.type->copy(control.address, run.snapshot().actions.object()[field].address);
        if (!rng_.chance(chance_to_change)) continue;
        if (is<Button>(field)) control.as<Button>().held = !control.as<Button>().held;
        if (is<Stick>(field))
            control.as<Stick>() = Stick::toward(rng_.chance(0.2F) ? Vec2{} : rng_.direction());
        if (is<Pointer>(field)) control.as<Pointer>() = Pointer::at(rng_.inside(area_));
    }
}

}  // namespace hs
