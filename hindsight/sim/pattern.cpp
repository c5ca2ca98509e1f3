#include "hindsight/sim/pattern.hpp"

#include "hindsight/core/format.hpp"

namespace hs {
namespace {

// Numbers up to these can be multiplied without overflow.
constexpr i32 most_of_any = 10'000;
constexpr i32 most_ticks = 100'000;

// No rank takes a pattern away altogether.
i32 scaled(i32 number, float share, float rank) {
    constexpr float slack = 0.001F;  // so that 5 times 1.2 is 6
    const i32 raised = floor_to_int(to_float(number) * (1 + share * rank) + slack);
    return clamp(raised, min(number, 1), most_of_any);
}

i32 own_last_volley(const Pattern& pattern, float rank) {
    return pattern.delay + (pattern.volleys_at(rank) - 1) * pattern.every;
}

enum class Visit : u8 { not_yet, under_way, finished };

// Names that the catalogue lacks are reported when references are checked.
void look_for_loops(const Patterns& patterns, Ref<Pattern> name, std::vector<Visit>& visits,
                    Validation& v) {
    const i32 index = patterns.position_of(name);
    if (index == NameIndex::absent) return;
    v.require(visits[index] != Visit::under_way, name.text(),
              "leads back to itself through 'with' or 'fires'");
    if (visits[index] != Visit::not_yet) return;

    visits[index] = Visit::under_way;
    const Pattern& pattern = patterns[name];
    for (const Ref<Pattern> layer : pattern.with) look_for_loops(patterns, layer, visits, v);
    if (pattern.fires) look_for_loops(patterns, *pattern.fires, visits, v);
    visits[index] = Visit::finished;
}

}  // namespace

i32 Pattern::count_at(float rank) const { return scaled(count, by_rank.count, rank); }
i32 Pattern::volleys_at(float rank) const { return scaled(volleys, by_rank.volleys, rank); }

float Pattern::pace_at(float rank) const {
    constexpr float slowest = 0.1F;
    return max(1 + by_rank.speed * rank, slowest);
}

void validate(const Pattern& pattern, Validation& v) {
    const auto within = [&](std::string_view field, i32 number, i32 low, i32 high) {
        v.require(number >= low && number <= high, field,
                  formatted("must be from {} to {}", low, high));
    };
    within("count", pattern.count, 0, most_of_any);
    within("rows", pattern.rows, 1, most_of_any);
    within("volleys", pattern.volleys, 1, most_of_any);
    within("sway_volleys", pattern.sway_volleys, 1, most_of_any);
    within("every", pattern.every, 1, most_ticks);
    within("delay", pattern.delay, 0, most_ticks);
    within("rest", pattern.rest, 0, most_ticks);
    within("life", pattern.life, 0, most_ticks);
    within("fires_after", pattern.fires_after, 0, most_ticks);
    v.require(pattern.spread >= 0 && pattern.spread <= 360, "spread", "must be from 0 to 360");
    v.require(pattern.speed > 0, "speed", "must be above 0");
    v.require(pattern.home >= 0, "home", "must not be below 0");
    v.require(pattern.accelerate >= 0, "accelerate",
              "must not be below 0; to slow down, give a lower 'final_speed'");
    v.require(pattern.accelerate <= 0 || pattern.final_speed > 0, "final_speed",
              "must be above 0 for bullets that accelerate");
    v.require(!pattern.fires || pattern.life == 0 || pattern.fires_after < pattern.life,
              "fires_after", "must be less than 'life'");
}

void validate(const Patterns& patterns, Validation& v) {
    std::vector<Visit> visits(patterns.size());
    for (const auto& entry : patterns) look_for_loops(patterns, entry.name, visits, v);
}

i32 duration_of(const Patterns& patterns, Ref<Pattern> name, float rank) {
    const Pattern& pattern = patterns[name];
    i32 ticks = own_last_volley(pattern, rank) + 1;
    for (const Ref<Pattern> layer : pattern.with)
        ticks = max(ticks, duration_of(patterns, layer, rank));
    return ticks + pattern.rest;
}

i32 last_volley_of(const Patterns& patterns, Ref<Pattern> name, float rank) {
    const Pattern& pattern = patterns[name];
    i32 last = own_last_volley(pattern, rank);
    for (const Ref<Pattern> layer : pattern.with)
        last = max(last, last_volley_of(patterns, layer, rank));
    return last;
}

i32 bullets_of(const Patterns& patterns, Ref<Pattern> name, float rank) {
    constexpr i64 most = INT32_MAX;
    const Pattern& pattern = patterns[name];
    i64 total = min(i64{pattern.count_at(rank)} * pattern.rows * pattern.volleys_at(rank), most);
    if (pattern.fires) total += total * bullets_of(patterns, *pattern.fires, rank);
    for (const Ref<Pattern> layer : pattern.with) total += bullets_of(patterns, layer, rank);
    return static_cast<i32>(min(total, most));
}

}  // namespace hs
