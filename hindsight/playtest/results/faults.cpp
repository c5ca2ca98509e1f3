#include "hindsight/playtest/results/faults.hpp"

#include <fmt/format.h>

#include <map>

#include "hindsight/playtest/runs/phrases.hpp"
#include "hindsight/playtest/runs/shorten.hpp"

namespace hs {
namespace {

constexpr std::size_t most_listed = 5;

struct Sighting {
    const Played* played = nullptr;
    const Fault* fault = nullptr;
};

using Sightings = std::vector<Sighting>;

// A bot's run has a command that plays it again. The earliest is the cheapest to shorten.
bool is_better_example(const Sighting& a, const Sighting& b) {
    const auto rank = [](const Sighting& each) {
        return std::tuple(each.played->job.kind == Job::Kind::person, each.fault->tick, each.played,
                          each.fault);
    };
    return rank(a) < rank(b);
}

std::string title_of(const Fault& fault) {
    switch (fault.kind) {
        case FaultKind::crash: return "The game crashes: " + fault.message;
        case FaultKind::hang: return "The game hangs: " + fault.message;
        case FaultKind::invariant:
            return fmt::format("The invariant '{}' is broken", fault.message);
        case FaultKind::save: return "A save does not load as it was: " + fault.message;
        case FaultKind::soft_lock:
            return fmt::format("Play can be stuck for good at '{}'", fault.message);
        case FaultKind::dead_end: break;
    }
    return fault.message.empty() ? "The game cannot be won"
                                 : "The game can no longer be won after " + fault.message;
}

// "cave (3), gate (1)": the commonest first.
std::string tally_of(const Sightings& sightings, auto label_of) {
    std::map<std::string, i32> counts;
    for (const Sighting& each : sightings) {
        if (const std::string label = label_of(each); !label.empty()) ++counts[label];
    }
    std::vector<std::pair<i32, std::string>> ranked;
    ranked.reserve(counts.size());
    for (const auto& [label, times] : counts) ranked.emplace_back(-times, label);
    std::ranges::sort(ranked);
    std::vector<std::string> words;
    for (const auto& [times, label] : std::span(ranked).first(std::min(ranked.size(), most_listed)))
        words.push_back(sightings.size() == 1 ? label : fmt::format("{} ({})", label, -times));
    if (ranked.size() > most_listed) words.emplace_back("and others");
    return fmt::format("{}", fmt::join(words, ", "));
}

std::string finder_of(const Sighting& each) {
    const Job& job = each.played->job;
    if (job.kind == Job::Kind::person) return each.played->file;
    if (job.kind == Job::Kind::positions) return "the search of positions";
    if (each.fault->disturbance) return each.fault->disturbance.str();
    return job.kind == Job::Kind::search ? "the search" : "the " + job.bot + " bot";
}

std::string detail_of(const Sightings& sightings) {
    std::string detail = fmt::format("Found by {}.", tally_of(sightings, finder_of));
    const std::string stages = tally_of(sightings, [](const Sighting& each) {
        return each.fault->stage ? each.fault->stage.str() : "the very start";
    });
    if (sightings[0].fault->kind != FaultKind::soft_lock) detail += fmt::format(" At {}.", stages);
    return detail;
}

void add_replay(FaultFinding& found, const Sighting& example, i32 number, double hang_seconds) {
    const Job& job = example.played->job;
    auto reproduction = reproduce(job, *example.fault, hang_seconds);
    Finding& finding = found.finding;
    if (!reproduction || reproduction->replay.empty()) {
        finding.detail +=
            " It did not come to the same point when played again, so it has no replay.";
        return;
    }
    const std::string cause =
        !reproduction->fails ? "The replay leads up to it but does not fail, so look in the bot's "
                               "policy, in `enter`, "
                               "or for something kept outside the state."
        : reproduction->ticks == 0
            ? "It needs no input from where the replay begins."
            : fmt::format("It takes {}, with {}.", duration(reproduction->ticks),
                          reproduction->inputs);
    finding.detail = cause + " " + finding.detail;
    found.replay = std::move(reproduction->replay);
    finding.replay = replay_name(number);
    finding.watch = {"replay", "{}", "--show"};
    if (!job.variant.empty()) finding.watch.insert(finding.watch.end(), {"--variant", job.variant});
}

}  // namespace

std::vector<FaultFinding> find_faults(std::span<const Played> played, double hang_seconds) {
    std::map<std::pair<FaultKind, std::string>, Sightings> by_cause;
    for (const Played& each : played) {
        for (const Fault& fault : each.account.faults)
            by_cause[{fault.kind, signature_of(fault)}].push_back({&each, &fault});
    }

    std::vector<FaultFinding> all;
    for (const auto& [cause, sightings] : by_cause) {
        const Sighting& example = *std::ranges::min_element(sightings, is_better_example);
        const Job& job = example.played->job;
        FaultFinding& found =
            all.emplace_back(FaultFinding{{.kind = std::string(name_of(cause.first)),
                                           .title = title_of(*example.fault),
                                           .detail = detail_of(sightings),
                                           .times = count(sightings)},
                                          {},
                                          job.subject});
        if (job.kind == Job::Kind::run || job.kind == Job::Kind::experiment)
            found.finding.rerun = arguments_for("sim", job);
        if (count(all) <= most_replays) add_replay(found, example, count(all), hang_seconds);
    }
    return all;
}

std::string replay_name(i32 number) { return fmt::format("finding-{}.replay", number); }

}  // namespace hs
