// Each option of an experiment against the baseline, seed by seed, and what that says of its worth.
#include <fmt/format.h>

#include <map>

#include "hindsight/core/spelling.hpp"
#include "hindsight/playtest/results/summary.hpp"
#include "hindsight/playtest/runs/phrases.hpp"

namespace hs {
namespace {

constexpr double useless_below = 0.1;  // of the best option's benefit
constexpr double dominant_above = 2;   // times each other option's benefit for its cost

using Scores = std::map<u64, double>;  // by seed

// The game's own metrics, and four that every game has.
Map<Name, double> measures_of(const Account& account) {
    Map<Name, double> measures;
    measures["won"] = account.ending == RunEnding::won ? 1 : 0;
    measures["seconds"] = static_cast<double>(account.ticks) / ticks_per_second;
    for (const Visit& visit : account.visits) {
        measures["deaths"] += visit.deaths;
        measures["damage"] += static_cast<double>(visit.damage);
    }
    for (const auto& [name, value] : account.metrics) measures[name] = value;
    return measures;
}

class Comparison {
public:
    Comparison(Name name, const Experiment& experiment, std::span<const Played> played)
        : name_(name),
          experiment_(experiment),
          arms_(arms_of(experiment)),
          encounters_(encounters_of(experiment)),
          scores_(arms_.size(), std::vector<Scores>(encounters_.size())),
          jobs_(arms_.size()) {
        std::map<std::string, i32> arm_of;
        for (i32 arm = 0; arm < count(arms_); ++arm) arm_of[variant_name(name, arms_[arm])] = arm;
        for (const Played& each : played) {
            if (const auto arm = arm_of.find(each.job.variant); arm != arm_of.end())
                take(arm->second, each);
        }
    }

    void add_to(Summary& summary) const {
        if (!sample_) return;
        if (const auto known = measures_of(*sample_);
            !known.contains(Name::from(experiment_.metric)))
            return summary.findings.push_back(unknown_metric(known));
        // A shard may hold no pairs at all.
        if (!summary.shard.empty() || std::ranges::count(jobs_, nullptr) > 0) return;

        ExperimentSummary& result = summary.experiments[name_];
        result = {experiment_.metric, jobs_[0]->bot, count(scores_[0][0])};
        for (i32 encounter = 0; encounter < count(encounters_); ++encounter) {
            std::vector<double> samples;
            for (const auto& [seed, score] : scores_[0][encounter]) samples.push_back(score);
            result.baseline[label_of(encounter)] = estimate_mean(samples);
        }
        for (i32 arm = 1; arm < count(arms_); ++arm) {
            const OptionSummary& option = result.options.emplace_back(summarise(arm));
            if (option.best_in.empty()) ++result.never_best;
            if (const auto finding = finding_of(option, arm)) summary.findings.push_back(*finding);
        }
    }

private:
    void take(i32 arm, const Played& played) {
        if (!jobs_[arm]) jobs_[arm] = &played.job;
        if (played.account.ending == RunEnding::failed) return;
        sample_ = &played.account;
        const auto encounter =
            std::ranges::find(encounters_, played.job.from) - encounters_.begin();
        const Map<Name, double> measures = measures_of(played.account);
        if (const double* score = measures.find(Name::from(experiment_.metric)))
            scores_[arm][encounter][played.job.seed] = *score;
    }

    Name label_of(i32 encounter) const {
        return encounters_[encounter] ? encounters_[encounter] : Name("start");
    }

    // One arm's benefit, less another's, each with a weight. Pairing the seeds takes out the luck
    // that they share.
    Estimate contrast(i32 encounter, std::pair<i32, double> ours,
                      std::pair<i32, double> theirs = {0, 0}) const {
        const Scores& a = scores_[ours.first][encounter];
        const Scores& b = scores_[theirs.first][encounter];
        std::vector<double> samples;
        for (const auto& [seed, base] : scores_[0][encounter]) {
            if (!a.contains(seed) || !b.contains(seed)) continue;
            const double gap =
                (a.at(seed) - base) * ours.second - (b.at(seed) - base) * theirs.second;
            samples.push_back(experiment_.lowest ? -gap : gap);
        }
        return estimate_mean(samples);
    }

    Estimate benefit(i32 arm, i32 encounter) const { return contrast(encounter, {arm, 1}); }

    bool everywhere(auto holds) const {
        for (i32 encounter = 0; encounter < count(encounters_); ++encounter) {
            if (!holds(encounter)) return false;
        }
        return true;
    }

    double best_benefit(i32 encounter) const {
        double best = benefit(1, encounter).mean;
        for (i32 arm = 2; arm < count(arms_); ++arm) best = max(best, benefit(arm, encounter).mean);
        return best;
    }

    bool is_useless(i32 arm) const {
        return everywhere([&](i32 encounter) {
            return benefit(arm, encounter).high <=
                   useless_below * max(best_benefit(encounter), 0.0);
        });
    }

    bool is_dominant(i32 arm) const {
        i32 rivals = 0;
        for (i32 other = 1; other < count(arms_); ++other) {
            if (other == arm || is_useless(other)) continue;
            ++rivals;
            const std::pair theirs(other, dominant_above / arms_[other].cost);
            const auto wins = [&](i32 at) {
                return contrast(at, {arm, 1 / arms_[arm].cost}, theirs).low > 0;
            };
            if (!everywhere(wins)) return false;
        }
        return rivals > 0;
    }

    std::string better_and_no_dearer_than(i32 arm) const {
        for (i32 other = 1; other < count(arms_); ++other) {
            const auto wins = [&](i32 at) { return contrast(at, {other, 1}, {arm, 1}).low > 0; };
            if (arms_[other].cost <= arms_[arm].cost && everywhere(wins)) return arms_[other].name;
        }
        return {};
    }

    Worth worth_of(i32 arm) const {
        if (is_useless(arm)) return Worth::useless;
        if (!better_and_no_dearer_than(arm).empty()) return Worth::outclassed;
        if (everywhere([&](i32 at) { return benefit(arm, at).low <= 0; })) return Worth::unclear;
        return is_dominant(arm) ? Worth::dominant : Worth::useful;
    }

    OptionSummary summarise(i32 arm) const {
        OptionSummary option{arms_[arm].name, arms_[arm].cost};
        if (experiment_.vary.empty()) option.worth = worth_of(arm);
        if (option.worth == Worth::outclassed)
            option.outclassed_by = better_and_no_dearer_than(arm);
        for (i32 encounter = 0; encounter < count(encounters_); ++encounter) {
            option.encounters.push_back({label_of(encounter), benefit(arm, encounter),
                                         contrast(encounter, {arm, 1 / option.cost})});
            if (benefit(arm, encounter).mean == best_benefit(encounter))
                option.best_in.push_back(label_of(encounter));
        }
        return option;
    }

    std::optional<Finding> finding_of(const OptionSummary& option, i32 arm) const {
        if (option.worth.value_or(Worth::useful) <= Worth::unclear) return {};
        const Benefit& best = *std::ranges::max_element(
            option.encounters, {}, [](const Benefit& each) { return each.benefit.mean; });
        const std::string why =
            option.worth == Worth::dominant
                ? "In every encounter it gives over twice as much for its cost as any other option."
            : option.worth == Worth::outclassed
                ? fmt::format("'{}' costs no more, and does better in every encounter.",
                              option.outclassed_by)
                : "In no encounter can it be worth a tenth of the best option.";
        Job shown = *jobs_[arm];
        shown.from = encounters_[&best - option.encounters.data()];
        return Finding{
            .kind = std::string(name_of(*option.worth)),
            .fails = false,
            .title = fmt::format("'{}' is {}", option.name, name_of(*option.worth)),
            .detail = fmt::format("{} At best, in {}, it improves '{}' by {} ({} to {}).", why,
                                  best.name.text(), experiment_.metric, figure(best.benefit.mean),
                                  figure(best.benefit.low), figure(best.benefit.high)),
            .watch = arguments_for("play", shown)};
    }

    Finding unknown_metric(const Map<Name, double>& known) const {
        std::vector<std::string_view> names;
        for (const auto& measure : known) names.push_back(measure.name.text());
        return {.kind = "mistake",
                .title = fmt::format("The experiment '{}' cannot be scored", name_.text()),
                .detail = fmt::format("There is no metric '{}'{}", experiment_.metric,
                                      suggestion(experiment_.metric, names))};
    }

    Name name_;
    const Experiment& experiment_;
    std::vector<Arm> arms_;
    std::vector<Name> encounters_;
    std::vector<std::vector<Scores>> scores_;  // by arm and encounter
    std::vector<const Job*> jobs_;             // the first of each arm
    const Account* sample_ = nullptr;
};

}  // namespace

void summarise_experiments(std::span<const Played> played, const PlaytestSettings& settings,
                           Summary& summary) {
    for (const auto& [name, experiment] : settings.experiments)
        Comparison(name, experiment, played).add_to(summary);
}

}  // namespace hs
