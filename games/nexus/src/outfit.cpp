// Stats and items: what they come to, how they are shown, and what may be done with them.
#include <hindsight/core/format.hpp>
#include <hindsight/core/sort.hpp>

#include "facts.hpp"

namespace nexus {
namespace {

using Kinds = std::vector<Ref<ItemKind>>;

constexpr float discount_at_best = 0.15F;  // at a standing of 100, and the mark-up at -100
constexpr i32 most_jobs = 3;

// Shown whether or not an item changes them.
constexpr std::array main_stats{Stat::hull,  Stat::shield, Stat::recharge,  Stat::power,
                                Stat::speed, Stat::turn,   Stat::jump_range};

const StatRule& rule_of(const Content& content, Stat stat) {
    return content.stats[Ref<StatRule>(Name::from(name_of(stat)))];
}

float own_stat(const Ship& ship, Stat stat) {
    switch (stat) {
        case Stat::hull: return ship.hull;
        case Stat::shield: return ship.shield;
        case Stat::armour: return ship.armour;
        case Stat::speed: return ship.speed;
        case Stat::thrust: return ship.thrust;
        case Stat::turn: return ship.turn;
        case Stat::grip: return ship.grip;
        case Stat::ram: return ship.ram;
        default: return 0;
    }
}

Kinds installed_kinds(const Progress& progress, const Item* without = nullptr) {
    Kinds kinds;
    for (const Item& item : progress.items) {
        if (item.where == Where::installed && &item != without) kinds.push_back(item.kind);
    }
    return kinds;
}

std::string rounded(float value) {
    const i32 tenths = round_to_int(abs(value) * 10);
    const char* sign = value < 0 ? "-" : "";
    if (tenths % 10 == 0 || tenths >= 200) return formatted("{}{}", sign, (tenths + 5) / 10);
    return formatted("{}{}.{}", sign, tenths / 10, tenths % 10);
}

Text shown(const StatRule& rule, float value) {
    return rule.unit.with(Text::verbatim(rounded(value * rule.shown)));
}

Text change_of(const StatRule& rule, const Modifier& modifier) {
    const bool scales = modifier.times != 1;
    const Text amount = scales ? Text::verbatim(rounded((modifier.times - 1) * 100) + "%")
                               : shown(rule, modifier.add);
    return (scales ? modifier.times > 1 : modifier.add > 0) ? Text{"+{}", amount} : amount;
}

std::vector<StatSource> sources_of(const Content& content, const Kinds& kinds, Stat stat) {
    std::vector<StatSource> sources;
    for (const Ref<ItemKind> name : kinds) {
        for (const Modifier& modifier : content[name].modifiers) {
            if (modifier.stat != stat) continue;
            sources.push_back({content[name].title, change_of(rule_of(content, stat), modifier)});
        }
    }
    return sources;
}

// The ship as it is, beside `hull` with `kinds` installed.
std::vector<StatLine> compare(const State& s, const Content& content, Ref<Ship> hull,
                              const Kinds& kinds, bool only_changes) {
    const Fit base = fit_of(content, hull, {});
    const Fit& now = fit_of(s, content);
    const Fit after = fit_of(content, hull, kinds);
    std::vector<StatLine> lines;
    for (i32 i = 0; i < stat_count; ++i) {
        const auto stat = static_cast<Stat>(i);
        const bool notable = std::ranges::count(main_stats, stat) > 0 || after[stat] != base[stat];
        if (after[stat] == now[stat] && (only_changes || !notable)) continue;
        const StatRule& rule = rule_of(content, stat);
        const i32 verdict = to_int(sign(after[stat] - now[stat])) * (rule.lowest ? -1 : 1);
        lines.push_back({rule.title, shown(rule, base[stat]), shown(rule, now[stat]),
                         shown(rule, after[stat]), verdict, sources_of(content, kinds, stat)});
    }
    return lines;
}

bool is_here(const State& s, const Item& item) {
    if (item.where != Where::shop && item.where != Where::adrift) return true;
    return item.system == s.progress.system && (item.where != Where::shop || item.site == s.docked);
}

std::optional<Text> item_refusal(const State& s, const Content& content, Order order,
                                 const Item& item) {
    const Progress& progress = s.progress;
    const ItemKind& kind = content[item.kind];
    if (std::ranges::count(orders_for(s, content, item), order) == 0) return "That cannot be done";
    const bool refits = order == Order::install || order == Order::remove;
    if (refits && s.danger > 0 && !s.docked) return "Not while under attack";
    if (order == Order::install && !item.known) return "Identify it first";
    if (order == Order::remove && kind.slot == Slot::gun &&
        installed_in(progress, content, Slot::gun) == 1)
        return "A ship needs one gun";
    if ((order == Order::sell || order == Order::identify) && !s.docked) return "Only at a station";

    const bool needs_room = order == Order::remove ||
                            (order == Order::buy && !has_free_slot(progress, content, kind.slot));
    if (needs_room && !has_room(s, content)) return "The hold is full";
    const i32 cost = order == Order::buy        ? price_of(s, content, item)
                     : order == Order::identify ? identify_fee(s, content)
                                                : 0;
    if (cost > progress.credits) return "Not enough credits";
    return {};
}

std::optional<Text> job_refusal(const State& s, const Content& content, i32 number) {
    if (number < 0 || number >= count(jobs_offered(s, content))) return "There is no such job";
    const auto is_taken = [&](const auto& quest) { return is_job(content, quest.name); };
    if (std::ranges::count_if(s.progress.quests, is_taken) >= most_jobs)
        return "Finish a job first";
    return {};
}

std::optional<Text> unless(bool allowed) {
    if (allowed) return {};
    return "That cannot be done";
}

}  // namespace

Fit fit_of(const Content& content, Ref<Ship> hull, std::span<const Ref<ItemKind>> installed) {
    const Ship& ship = content[hull];
    Fit fit;
    std::array<float, stat_count> scales{};
    for (i32 i = 0; i < stat_count; ++i) {
        const auto stat = static_cast<Stat>(i);
        fit.stats[i] = rule_of(content, stat).base + own_stat(ship, stat);
        scales[i] = 1;
    }
    const auto apply = [&](const std::vector<Modifier>& modifiers) {
        for (const Modifier& modifier : modifiers) {
            fit.stats[static_cast<std::size_t>(modifier.stat)] += modifier.add;
            scales[static_cast<std::size_t>(modifier.stat)] *= modifier.times;
        }
    };
    if (ship.berth) apply(ship.berth->modifiers);
    for (const Ref<ItemKind> name : installed) {
        const ItemKind& kind = content[name];
        apply(kind.modifiers);
        if (kind.slot == Slot::launcher) fit.launcher = kind.weapon;
        if (kind.slot == Slot::special) fit.special = kind.weapon;
        if (kind.slot == Slot::gun && count(fit.guns) < most_mounts)
            fit.guns.push_back(*kind.weapon);
    }
    for (i32 i = 0; i < stat_count; ++i) fit.stats[i] = max(fit.stats[i] * scales[i], 0.0F);
    return fit;
}

const Fit& fit_of(const State& s, const Content& content) {
    return s.fit.get(s.progress.refits,
                     [&] { return fit_of(content, s.progress.hull, installed_kinds(s.progress)); });
}

float range_of(const Fit& fit, const Weapon& gun) { return gun.range * fit[Stat::gun_range]; }

std::vector<StatLine> ship_lines(const State& s, const Content& content) {
    return hull_lines(s, content, s.progress.hull);
}

std::vector<StatLine> hull_lines(const State& s, const Content& content, Ref<Ship> hull) {
    return compare(s, content, hull, installed_kinds(s.progress), false);
}

std::vector<StatLine> preview_lines(const State& s, const Content& content, const Item& item) {
    if (!item.known || !is_gear(content[item.kind])) return {};
    const bool removes = item.where == Where::installed;
    Kinds kinds = installed_kinds(s.progress, removes ? &item : displaced_by(s, content, item));
    if (!removes) kinds.push_back(item.kind);
    return compare(s, content, s.progress.hull, kinds, true);
}

std::vector<StatLine> weapon_lines(const State& s, const Content& content, const Item& item) {
    const ItemKind& kind = content[item.kind];
    if (!item.known || !kind.weapon) return {};
    const Weapon& weapon = content[*kind.weapon];
    const Fit& fit = fit_of(s, content);
    std::vector<StatLine> lines;
    const auto add = [&](const Text& title, float base, std::optional<Stat> stat = {}) {
        if (base == 0) return;
        const Text now = Text::verbatim(rounded(stat ? base * fit[*stat] : base));
        lines.push_back({title, Text::verbatim(rounded(base)), now, now});
        if (stat) lines.back().sources = sources_of(content, installed_kinds(s.progress), *stat);
    };
    const float damage = weapon.damage * to_float(weapon.count);
    const float rate = ticks_per_second / to_float(weapon.reload);
    if (kind.slot == Slot::gun) {
        add("Damage", damage, Stat::gun_damage);
        add("Shots a second", rate, Stat::gun_rate);
        add("Range", weapon.range, Stat::gun_range);
        add("Energy a second", weapon.energy * rate, Stat::gun_rate);
    } else if (kind.slot == Slot::launcher) {
        add("Damage", damage, Stat::yield);
        add("Salvos a minute", rate * 60, Stat::launch_rate);
    } else {
        add("Damage", damage);
        add("Uses a minute", rate * 60, Stat::special_rate);
    }
    add("Blast", weapon.blast);
    return lines;
}

const Item* find_item(const Progress& progress, i32 id) {
    const auto found = std::ranges::find(progress.items, id, &Item::id);
    return found == progress.items.end() ? nullptr : &*found;
}

std::vector<const Item*> items_in(const State& s, const Content& content, Where where) {
    std::vector<const Item*> items;
    for (const Item& item : s.progress.items) {
        if (item.where == where && is_here(s, item)) items.push_back(&item);
    }
    // An unknown item goes last among its slot's, where its place tells nothing of its price.
    const auto order = [&](const Item* item) {
        const ItemKind& kind = content[item->kind];
        return std::pair(kind.slot, item->known ? kind.price : INT32_MAX);
    };
    std::vector<const Item*> spare;
    merge_sort(items, spare, [&](const Item* a, const Item* b) { return order(a) < order(b); });
    return items;
}

Text title_of(Slot slot) {
    const std::array<Text, 8> titles{"Gun",    "Launcher", "Special", "Shield",
                                     "Engine", "Module",   "Goods",   "Mission item"};
    return titles[static_cast<std::size_t>(slot)];
}

Text title_of(const Item& item, const Content& content) {
    const ItemKind& kind = content[item.kind];
    return item.known ? kind.title : Text{"{}, unidentified", title_of(kind.slot)};
}

Text text_of(const Item& item, const Content& content) {
    if (item.known) return content[item.kind].text;
    return "Nobody aboard knows what this does. Any station will find out, for a fee.";
}

bool is_gear(const ItemKind& kind) { return kind.slot < Slot::goods; }

i32 slots_of(const Content& content, Ref<Ship> hull, Slot slot) {
    const Berth& berth = *content[hull].berth;
    if (slot == Slot::gun) return berth.guns;
    if (slot == Slot::module) return berth.modules;
    return slot < Slot::goods ? 1 : 0;
}

i32 installed_in(const Progress& progress, const Content& content, Slot slot) {
    return static_cast<i32>(std::ranges::count_if(progress.items, [&](const Item& item) {
        return item.where == Where::installed && content[item.kind].slot == slot;
    }));
}

bool has_free_slot(const Progress& progress, const Content& content, Slot slot) {
    return installed_in(progress, content, slot) < slots_of(content, progress.hull, slot);
}

const Item* displaced_by(const State& s, const Content& content, const Item& item) {
    const Slot slot = content[item.kind].slot;
    if (has_free_slot(s.progress, content, slot)) return nullptr;
    for (const Item* other : items_in(s, content, Where::installed)) {
        if (content[other->kind].slot == slot) return other;
    }
    return nullptr;
}

i32 cargo_used(const Progress& progress, const Content& content) {
    return static_cast<i32>(std::ranges::count_if(progress.items, [&](const Item& item) {
        return item.where == Where::cargo && content[item.kind].slot != Slot::quest;
    }));
}

bool has_room(const State& s, const Content& content) {
    return cargo_used(s.progress, content) < to_int(fit_of(s, content)[Stat::cargo]);
}

i32 price_of(const State& s, const Content& content, const Item& item) {
    const ItemKind& kind = content[item.kind];
    const float price = to_float(kind.price);
    if (item.where != Where::shop) {
        if (!item.known) return content.balance.unknown_price;
        return kind.slot == Slot::goods ? kind.price : round_to_int(price * content.balance.resale);
    }
    const Place* station = chart_of(s, content).find(item.site);
    const bool haggles = station && station->faction && is_gear(kind);
    const i32 standing = haggles ? standing_with(s.progress, content, *station->faction) : 0;
    return round_to_int(price * (1 - discount_at_best * to_float(standing) / 100));
}

i32 identify_fee(const State& /*unused*/, const Content& content) {
    return content.balance.identify_fee;
}

std::vector<Order> orders_for(const State& s, const Content& content, const Item& item) {
    const ItemKind& kind = content[item.kind];
    if (item.where == Where::installed) return {Order::remove};
    if (item.where == Where::shop && is_here(s, item)) return {Order::buy};
    if (item.where != Where::cargo || kind.slot == Slot::quest) return {};
    std::vector<Order> orders;
    if (!item.known) orders.push_back(Order::identify);
    if (is_gear(kind)) orders.push_back(Order::install);
    orders.push_back(Order::sell);
    if (!s.docked) orders.push_back(Order::drop);
    return orders;
}

std::optional<Text> refusal(const State& s, const Content& content, const Command& command) {
    const Progress& progress = s.progress;
    const bool is_free = s.panel < Panel::talk;
    if (command.order == Order::close) return unless(s.panel != Panel::talk);
    if (command.order == Order::choose) {
        const std::vector<i32> choices = choices_of(s, content);
        return unless(s.talk &&
                      (choices.empty() || std::ranges::count(choices, command.number) > 0));
    }
    if (!is_free) return unless(false);

    const Ref<Mission> mission(command.name);
    switch (command.order) {
        case Order::open: return unless(command.panel < Panel::station);
        case Order::board:
            return unless(s.docked && progress.hulls.contains(Ref<Ship>(command.name)));
        case Order::track:
            return unless(progress.quests.contains(mission) && !is_done(progress, mission));
        case Order::abandon:
            return unless(progress.quests.contains(mission) && is_job(content, mission));
        case Order::accept: return job_refusal(s, content, command.number);
        case Order::plot: {
            const Ref<System> to(command.name);
            if (!to) return {};
            if (content.systems.find(to) &&
                !route_between(progress, content, progress.system, to).empty())
                return {};
            return "No open gate leads there";
        }
        case Order::visit: {
            const Place* station = chart_of(s, content).find(s.docked);
            return unless(station && station->talk);
        }
        default: {
            const Item* item = find_item(progress, command.number);
            return item ? item_refusal(s, content, command.order, *item) : unless(false);
        }
    }
}

}  // namespace nexus
