// The sections of the report that are charts.
#include "hindsight/playtest/report/charts.hpp"
#include "hindsight/playtest/report/report.hpp"
#include "hindsight/playtest/runs/phrases.hpp"

namespace hs {
namespace {

constexpr std::size_t most_causes = 16;

using Player = std::pair<Name, const PlayerSummary*>;

// From the best to the worst, and then people.
std::vector<Player> players_of(const Summary& summary) {
    std::vector<std::string_view> names(bot_names.begin(), bot_names.end());
    names.emplace_back("people");
    std::vector<Player> players;
    for (const std::string_view name : names) {
        if (const auto* player = summary.players.find(Name::from(name)))
            players.emplace_back(Name::from(name), player);
    }
    return players;
}

// The monkey dies so much that it would flatten everyone else's line.
std::vector<Player> serious_players_of(const Summary& summary) {
    std::vector<Player> players = players_of(summary);
    if (summary.players.contains("expert"))
        std::erase_if(players, [](const Player& each) { return each.first == "monkey"; });
    return players;
}

std::string percent(double share) { return fmt::format("{:.0f}%", 100 * share); }

std::string other_endings(const PlayerSummary& player) {
    std::string words;
    for (const auto& [ending, runs] : player.endings) {
        if (runs > 0 && ending != "won")
            words += fmt::format("{}{} {}", words.empty() ? "" : ", ", runs, ending.text());
    }
    return words;
}

Html metrics_table(std::span<const Player> players) {
    Map<Name, bool> names;
    Html heads;
    for (const auto& [name, player] : players) {
        heads += html("<th>{}", name);
        for (const auto& metric : player->metrics) names[metric.name] = true;
    }
    Html rows;
    for (const auto& metric : names) {
        rows += html("<tr><td>{}", metric.name);
        for (const Player& each : players) {
            const Estimate* value = each.second->metrics.find(metric.name);
            rows += html("<td>{}", value ? figure(value->mean) : "");
        }
    }
    if (names.empty()) return {};
    return html(
        "<details><summary>The game's metrics, on "
        "average</summary><table><tr><th>{}{}</table></details>",
        heads, rows);
}

Html stage_chart(const Summary& summary, std::string_view title, std::string_view unit,
                 auto value_of) {
    std::vector<Series> series;
    bool has_anything = false;
    for (const auto& [name, player] : serious_players_of(summary)) {
        Series& line = series.emplace_back(
            Series{name, std::vector<std::optional<double>>(summary.stages.size())});
        for (const StageSummary& stage : player->stages) {
            const double value = value_of(stage, *player);
            line.values[std::ranges::find(summary.stages, stage.name) - summary.stages.begin()] =
                value;
            has_anything = has_anything || value > 0;
        }
    }
    if (!has_anything) return {};
    return html(R"(<div class="card"><h3>{}</h3>{}{}</div>)", title, legend(series),
                line_chart(summary.stages, series, unit));
}

CauseSummary cause_of(const PlayerSummary& player, Name name) {
    const auto found = std::ranges::find(player.causes, name, &CauseSummary::name);
    return found == player.causes.end() ? CauseSummary() : *found;
}

// A game may report deaths and no damage.
double weight_of(const CauseSummary& cause) {
    return cause.damage > 0 ? cause.damage : cause.deaths;
}

std::vector<Name> worst_causes(std::span<const Player> players) {
    Map<Name, double> totals;
    for (const Player& each : players) {
        for (const CauseSummary& cause : each.second->causes)
            totals[cause.name] += weight_of(cause);
    }
    std::vector<Name> names;
    for (const auto& total : totals) names.push_back(total.name);
    std::ranges::sort(names, {}, [&](Name name) { return std::pair(-totals.get(name), name); });
    names.resize(std::min(names.size(), most_causes));
    return names;
}

Html encounter_table(const ExperimentSummary& experiment, i32 encounter) {
    double low = 0;
    double high = 0;
    for (const OptionSummary& option : experiment.options) {
        low = min(low, option.encounters[encounter].for_cost.low);
        high = max(high, option.encounters[encounter].for_cost.high);
    }
    const Name name = experiment.options[0].encounters[encounter].name;
    Html rows;
    for (const OptionSummary& option : experiment.options) {
        const Benefit& each = option.encounters[encounter];
        const std::string_view worth = option.worth ? name_of(*option.worth) : "value";
        Html tags = option.worth.value_or(Worth::useful) == Worth::useful
                        ? Html()
                        : html(R"(<span class="tag {}">{}</span> )", worth, worth);
        if (std::ranges::count(option.best_in, name) > 0)
            tags += html(R"(<span class="tag passes">best here</span>)");
        rows += html(
            R"(<tr><td>{} {}<td>{}<td class="number">{} <small>{} to {}</small><td class="wide">{}<td>{})",
            option.name, tags, option.worth ? figure(option.cost) : "", figure(each.benefit.mean),
            figure(each.benefit.low), figure(each.benefit.high),
            estimate_bar(each.for_cost, low, high, worth), figure(each.for_cost.mean));
    }
    return html(
        R"(<table class="even"><col width="26%"><col width="7%"><col width="22%"><col><col width="8%">)"
        "<tr><th>From <b>{}</b>: baseline {}<th>Cost<th>Benefit<th>Benefit for its "
        "cost<th>{}</table>",
        name, figure(experiment.baseline.get(name).mean), rows);
}

// With many encounters, a grid shows at a glance who is good where.
Html benefit_grid(const ExperimentSummary& experiment) {
    Html heads;
    for (const Benefit& encounter : experiment.options[0].encounters)
        heads += html("<th>{}", encounter.name);
    Html rows;
    for (const OptionSummary& option : experiment.options) {
        const bool is_flagged = option.worth.value_or(Worth::useful) != Worth::useful;
        rows += html(R"(<tr><td class="number">{} {})", option.name,
                     is_flagged ? html(R"(<span class="tag {}">{}</span>)", name_of(*option.worth),
                                       name_of(*option.worth))
                                : Html());
        for (const Benefit& each : option.encounters) {
            const bool is_best = std::ranges::count(option.best_in, each.name) > 0;
            rows += html(R"(<td title="{} to {}"><span class="{}">{}</span>)",
                         figure(each.benefit.low), figure(each.benefit.high),
                         is_best                ? "tag passes"
                         : each.benefit.low > 0 ? ""
                                                : "faint",
                         figure(each.benefit.mean));
        }
    }
    return html("<table><tr><th>Benefit; the best is ringed{}{}</table>", heads, rows);
}

}  // namespace

Html wins_section(const Summary& summary) {
    const std::vector<Player> players = players_of(summary);
    Html rows;
    for (const auto& [name, player] : players) {
        const Estimate& rate = player->win_rate;
        rows += html(
            R"(<tr><td><span class="key {}">{}</span><td class="wide">{}<td class="number"><b>{}</b> )"
            R"(<small>of {}</small><td>{}<td class="faint">{})",
            name, name, estimate_bar(rate, 0, 1, name.text()), percent(rate.mean), player->runs,
            duration(std::llround(player->seconds * ticks_per_second)), other_endings(*player));
    }
    if (players.empty()) return {};
    return section(
        "Win rate by skill", "Whiskers are 95% confidence intervals.",
        html(
            R"(<div class="card"><table><tr><th>Player<th><th>Wins<th>Median run<th>The rest{}</table>{}</div>)",
            rows, metrics_table(players)));
}

Html stages_section(const Summary& summary) {
    using Stage = const StageSummary&;
    using Of = const PlayerSummary&;
    Html curve = stage_chart(summary, "Deaths", "deaths a run",
                             [](Stage stage, Of) { return stage.deaths; });
    curve += stage_chart(summary, "Damage taken", "damage a run",
                         [](Stage stage, Of) { return stage.damage; });
    curve +=
        stage_chart(summary, "Percentage of runs that came this far", "per cent of runs",
                    [](Stage stage, Of player) {
                        return 100.0 * stage.reached /
                               std::ranges::max(player.stages, {}, &StageSummary::reached).reached;
                    });
    Html out = section("The difficulty curve",
                       "Stage by stage, for each run that reached it. A spike is a wall.", curve);
    out += section(
        "Time for each stage", "The median, retries included.",
        stage_chart(summary, "Seconds", "seconds", [](Stage stage, Of) { return stage.seconds; }));
    return out;
}

Html deaths_section(std::span<const DeathMap> maps) {
    Html figures;
    for (const DeathMap& map : maps) {
        figures += html("<figure>{}<figcaption><b>{}</b> {}</figcaption></figure>", heat_map(map),
                        map.level, counted(map.deaths(), "death"));
    }
    if (maps.empty()) return {};
    return section("Where they die",
                   "Bots' deaths glow from red to yellow, on each level's own scale. A white cross "
                   "is a person's.",
                   html(R"(<div class="maps">{}</div>)", figures));
}

Html causes_section(const Summary& summary) {
    const std::vector<Player> players = serious_players_of(summary);
    Html heads;
    for (const Player& each : players)
        heads += html(R"(<th><span class="key {}">{}</span>)", each.first, each.first);
    Html rows;
    for (const Name name : worst_causes(players)) {
        rows += html("<tr><td>{}", name);
        for (const auto& [who, player] : players) {
            const CauseSummary cause = cause_of(*player, name);
            const double weight = weight_of(cause);
            const double worst =
                player->causes.empty() ? 0 : max(weight_of(player->causes[0]), weight);
            rows += html("<td>{}<small>{} damage, {} deaths</small>",
                         estimate_bar({weight, weight, weight}, 0, worst, who.text()),
                         figure(cause.damage), figure(cause.deaths));
        }
    }
    if (rows.markup.empty()) return {};
    return section(
        "Causes of damage",
        "The worst, for an average run. Each player's bars are on their own scale.",
        html(R"(<div class="card"><table class="even"><tr><th width="18%">Cause{}{}</table></div>)",
             heads, rows));
}

Html experiments_section(const Summary& summary) {
    Html cards;
    for (const auto& [name, experiment] : summary.experiments) {
        Html tables;
        for (i32 i = 0; i < count(experiment.options[0].encounters); ++i)
            tables += encounter_table(experiment, i);
        if (experiment.baseline.size() > 2)
            tables =
                html("{}<details><summary>Each encounter, with its intervals</summary>{}</details>",
                     benefit_grid(experiment), tables);
        cards += html(
            R"(<div class="card"><h3>{}</h3><p class="faint">Scored by <code>{}</code>, with the {} playing {}.</p>{}</div>)",
            name, experiment.metric, experiment.bot, counted(experiment.seeds, "seed"), tables);
    }
    return section("What upgrades are worth",
                   "How much each option improves on the baseline over the same seeds, with 95% "
                   "confidence intervals.",
                   cards);
}

}  // namespace hs
