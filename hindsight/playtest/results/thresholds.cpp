// The bounds that content sets on the numbers of summary.json.
#include <fmt/core.h>

#include "hindsight/core/spelling.hpp"
#include "hindsight/core/writer.hpp"
#include "hindsight/playtest/results/summary.hpp"
#include "hindsight/playtest/runs/phrases.hpp"

namespace hs {
namespace {

// The items of a list go by their `name`.
std::vector<std::pair<std::string_view, const Value*>> parts_of(const Value& value) {
    std::vector<std::pair<std::string_view, const Value*>> parts;
    if (const auto* members = value.get<Record>()) {
        for (const Member& member : *members) parts.emplace_back(member.key, &member.value);
    }
    if (const auto* items = value.get<List>()) {
        for (const Value& item : *items) {
            if (const Value* name = item.find("name"))
                parts.emplace_back(*name->get<std::string>(), &item);
        }
    }
    return parts;
}

// An estimate stands for its mean, a list for its length, and a truth for 1 or 0.
Result<double> number_at(const Value& value, std::string_view path) {
    if (path.empty()) {
        if (const Value* mean = value.find("mean")) return number_at(*mean, "");
        if (value.get<List>()) return count(*value.get<List>());
        if (value.get<bool>()) return *value.get<bool>() ? 1 : 0;
        if (value.get<i64>()) return static_cast<double>(*value.get<i64>());
        return value.get<double>() ? Result<double>(*value.get<double>())
                                   : fail("It is not a number.");
    }
    std::vector<std::string_view> names;
    for (const auto& [name, part] : parts_of(value)) {
        if (path == name || (path.starts_with(name) && path[name.size()] == '.'))
            return number_at(*part, path.substr(std::min(name.size() + 1, path.size())));
        names.push_back(name);
    }
    const std::string_view step = path.substr(0, path.find('.'));
    return fail(fmt::format("There is no '{}'{}", step, suggestion(step, names)));
}

// A run of the bot that it is about: one that lost if the number is too low, else one that won.
std::vector<std::string> example_for(std::string_view path, bool too_low,
                                     std::span<const Played> played) {
    for (const auto& [job, account, file] : played) {
        if (job.kind == Job::Kind::run && path.starts_with("players." + job.bot + ".") &&
            (account.ending == RunEnding::won) != too_low)
            return arguments_for("play", job);
    }
    return {};
}

}  // namespace

void check_thresholds(std::span<const Played> played, std::span<const Threshold> thresholds,
                      bool judged, Summary& summary) {
    const Value numbers = to_value(object_of(summary));
    const bool is_partial = !summary.request.bot.empty() || !summary.request.only.empty();
    for (const Threshold& threshold : thresholds) {
        const Result<double> value = number_at(numbers, threshold.of);
        ThresholdSummary& result = summary.thresholds.emplace_back(ThresholdSummary{threshold});
        if (value) result.value = *value;
        if (!judged || (!value && is_partial)) continue;

        const bool too_low = value && *value < threshold.at_least.value_or(*value);
        result.holds = value && !too_low && *value <= threshold.at_most.value_or(*value);
        if (*result.holds) continue;
        if (!value) {
            summary.findings.push_back(
                {.kind = "mistake",
                 .title = fmt::format("The threshold on {} cannot be read", threshold.of),
                 .detail = value.error().message});
            continue;
        }
        summary.findings.push_back(
            {.kind = "threshold",
             .title = fmt::format("{} is too {}", threshold.of, too_low ? "low" : "high"),
             .detail = fmt::format("It is {}, and should be at {} {}.", figure(*value),
                                   too_low ? "least" : "most",
                                   figure(too_low ? *threshold.at_least : *threshold.at_most)),
             .watch = example_for(threshold.of, too_low, played)});
    }
}

}  // namespace hs
