#include "errands.hpp"

namespace nexus {
namespace {

constexpr float worth_a_swap = 1.25F;
constexpr float worth_fetching_within = 1100;
constexpr i32 longest_delay = 3;  // story missions, before a side mission is taken up

// The same for a whole run, and different from seed to seed, so that bots go by many routes.
u64 whim(const State& s, Name about) { return scramble(s.progress.seed + about.hash()); }

float worth(const State& s, const Content& content, Ref<ItemKind> kind) {
    return to_float(content[kind].price) * Rng(whim(s, kind)).between(0.8F, 1.2F);
}

// The least of what is installed in the item's slot; null if there is a slot to spare.
const Item* weakest_rival(const State& s, const Content& content, const Item& item) {
    const Slot slot = content[item.kind].slot;
    if (has_free_slot(s.progress, content, slot)) return nullptr;
    const Item* weakest = nullptr;
    for (const Item& other : s.progress.items) {
        if (other.where != Where::installed || content[other.kind].slot != slot) continue;
        if (!weakest || worth(s, content, other.kind) < worth(s, content, weakest->kind))
            weakest = &other;
    }
    return weakest;
}

float gain_from(const State& s, const Content& content, const Item& item) {
    const ItemKind& kind = content[item.kind];
    if (!item.known || !is_gear(kind)) return 0;
    const auto is_twin = [&](const Item& other) {
        return other.where == Where::installed && other.kind == item.kind;
    };
    if (kind.slot == Slot::module && std::ranges::any_of(s.progress.items, is_twin)) return 0;
    const Item* rival = weakest_rival(s, content, item);
    const float gain =
        worth(s, content, item.kind) - (rival ? worth_a_swap * worth(s, content, rival->kind) : 0);
    return kind.slot == Slot::module ? gain : 2 * gain;
}

std::optional<Command> if_allowed(const State& s, const Content& content, const Command& command) {
    return refusal(s, content, command) ? std::nullopt : std::optional(command);
}

std::optional<Command> best_of(const State& s, const Content& content, Where where, Order order) {
    std::optional<Command> best;
    float most = 0;
    for (const Item& item : s.progress.items) {
        const float gain = item.where == where ? gain_from(s, content, item) : 0;
        if (gain <= most) continue;
        const Item* rival = weakest_rival(s, content, item);
        if (const auto command = if_allowed(s, content, {order, item.id, rival ? rival->id : 0})) {
            best = command;
            most = gain;
        }
    }
    return best;
}

std::optional<Command> change_hull(const State& s, const Content& content) {
    Ref<Ship> wanted = content.policy.hull.value_or(s.progress.hull);
    for (const auto& hull : s.progress.hulls) {
        if (!content.policy.hull && whim(s, hull.name) > whim(s, wanted)) wanted = hull.name;
    }
    if (wanted == s.progress.hull) return {};
    return if_allowed(s, content, {.order = Order::board, .name = wanted});
}

Command do_business(const State& s, const Content& content) {
    if (const auto command = change_hull(s, content)) return *command;
    if (const auto command = best_of(s, content, Where::cargo, Order::install)) return *command;
    for (const Item& item : s.progress.items) {
        if (item.where != Where::cargo) continue;
        const Order order = item.known ? Order::sell : Order::identify;
        if (item.known && content[item.kind].unique && has_room(s, content)) continue;
        if (const auto command = if_allowed(s, content, {order, item.id})) return *command;
    }
    return best_of(s, content, Where::shop, Order::buy).value_or(Command{Order::close});
}

// The nearest of the side missions that it has put off for long enough.
std::optional<Command> choose_mission(const State& s, const Content& content) {
    const Progress& progress = s.progress;
    if (!content.policy.side_missions || !progress.tracked || s.scene.clock > 1) return {};
    if (!is_story(content, *progress.tracked)) return {};
    if (&stage_of(progress, content, *progress.tracked) != content[*progress.tracked].stages.data())
        return {};

    const bool is_last_chance = *progress.tracked == content.story.back();
    std::optional<Command> best;
    i32 least = INT32_MAX;
    for (const auto& [name, quest] : progress.quests) {
        if (quest.done || is_story(content, name)) continue;
        const i32 delay = static_cast<i32>(whim(s, name) % longest_delay);
        if (!is_last_chance && progress.rank < quest.rank + delay) continue;
        const i32 gates = count(
            route_between(progress, content, progress.system, system_of(progress, content, name)));
        if (gates >= least) continue;
        best = {.order = Order::track, .name = name};
        least = gates;
    }
    return best;
}

bool is_at_leisure(const State& s, const Content& content) {
    if (s.progress.trial) return false;
    const Stage* stage = live_stage(s, content);
    return !stage || !s.scene.begun || stage->goal == Goal::talk || stage->goal == Goal::dock;
}

}  // namespace

std::optional<Command> next_command(const State& s, Nexus::BotTurn& turn) {
    const Content& content = turn.content;
    if (s.panel == Panel::talk) {
        const std::vector<i32> choices = choices_of(s, content);
        return Command{Order::choose, choices.empty() ? 0 : turn.rng.pick(choices)};
    }
    if (s.panel == Panel::station) return do_business(s, content);
    if (s.panel != Panel::none) return Command{Order::close};
    if (s.progress.course) return Command{Order::plot};
    if (s.progress.trial) return {};
    if (const auto command = choose_mission(s, content)) return command;
    if (s.peace % (2 * ticks_per_second) != 1) return {};
    return best_of(s, content, Where::cargo, Order::install);
}

std::optional<Detour> detour_of(const State& s, const Content& content) {
    if (!is_at_leisure(s, content)) return {};
    const Progress& progress = s.progress;
    const Vec2 pos = s.player.body.pos;
    std::optional<Detour> best;
    const auto offer = [&](const Detour& detour) {
        if (!best || distance_squared(detour.at, pos) < distance_squared(best->at, pos))
            best = detour;
    };
    for (const Item& item : progress.items) {
        if (item.where != Where::adrift || item.system != progress.system || item.dropped) continue;
        const bool is_handy = distance(item.pos, pos) < worth_fetching_within;
        if ((is_handy || item.site) && has_room(s, content)) offer({item.pos});
    }
    const Stage* stage = live_stage(s, content);
    if (stage && stage->goal == Goal::talk) return best;
    for (const Place& place : chart_of(s, content).places) {
        const bool is_station = place.kind == SiteKind::station;
        if (is_station ? progress.since_dock > 0 : place.talk && !is_spent(progress, place))
            offer({place.at, &place});
    }
    return best;
}

}  // namespace nexus
