// The page, and those of its sections that are words.
#include "hindsight/playtest/report/report.hpp"

#include "hindsight/playtest/report/style.hpp"
#include "hindsight/playtest/runs/phrases.hpp"

namespace hs {
namespace {

Html command_row(std::string_view label, const std::string& command) {
    return html(R"(<p class="command"><small>{}</small> <code>{}</code></p>)", label, command);
}

Html tile(const std::string& number, std::string_view words) {
    return html(R"(<div class="card"><b>{}</b><span class="faint">{}</span></div>)", number, words);
}

Html heading(const Report& report) {
    const Summary& summary = report.summary;
    const auto failures = std::ranges::count(summary.findings, true, &Finding::fails);
    const i64 warnings = count(summary.findings) - failures;
    const std::string verdict = failures > 0   ? counted(failures, "thing") + " to mend"
                                : warnings > 0 ? counted(warnings, "thing") + " to think about"
                                               : "Nothing found";
    return html(R"(<header><div><span class="faint">Playtest report{}</span><h1>{}</h1></div>)"
                R"(<span class="verdict {}">{}</span></header>)",
                summary.shard.empty() ? "" : ", shard " + summary.shard, report.title,
                failures > 0   ? "fails"
                : warnings > 0 ? "warns"
                               : "passes",
                verdict);
}

Html tiles(const Report& report) {
    const Summary& summary = report.summary;
    i32 runs = 0;
    for (const auto& [name, player] : summary.players) runs += name == "people" ? 0 : player.runs;
    Html out = tile(figure(runs), "runs by bots");
    out += tile(figure(summary.hours), "hours of play in all");
    if (const auto& search = summary.search; search && search->branches > 0)
        out += tile(figure(search->branches), "disturbed runs");
    if (const auto& search = summary.search; search && search->positions > 0)
        out += tile(figure(search->positions),
                    search->complete ? "positions: every one" : "positions, of more");
    i32 entries = 0;
    i32 unmet = 0;
    for (const Unmet& catalog : summary.unmet) {
        entries += catalog.of;
        unmet += count(catalog.entries);
    }
    if (entries > 0)
        out += tile(fmt::format("{}%", 100 * (entries - unmet) / entries), "of the content met");
    if (!summary.people.empty()) out += tile(figure(count(summary.people)), "files from people");
    return html(R"(<div class="tiles">{}</div>)", out);
}

Html finding_card(const Report& report, i32 index) {
    const Finding& finding = report.summary.findings[index];
    std::string kind = finding.kind;
    std::ranges::replace(kind, '_', ' ');
    if (finding.times > 1) kind += fmt::format(" × {}", finding.times);
    Html commands;
    if (!finding.watch.empty())
        commands += command_row(
            "Watch", report.command(finding.watch, report.folder + "/" + finding.replay));
    if (!finding.rerun.empty()) commands += command_row("Rerun", report.command(finding.rerun));
    const bool has_picture = index < count(report.pictures) && !report.pictures[index].empty();
    return html(
        R"(<div class="card finding {}"><div><h3>{} <span class="tag">{}</span></h3><p>{}</p>{}</div>{}</div>)",
        finding.fails ? "fails" : "warns", finding.title, kind, finding.detail, commands,
        has_picture
            ? html(R"(<img alt="The moment before" src="{}">)", png_address(report.pictures[index]))
            : Html());
}

std::string about_the_search(const std::optional<SearchCount>& search) {
    if (!search) return "Soft-locks were not searched for.";
    std::string words;
    if (search->branches > 0)
        words += fmt::format("The expert was disturbed {} and left to finish. ",
                             counted(search->branches, "time"));
    if (search->strayed > 0)
        words += fmt::format("In {} of those it was stuck until shaken loose. ", search->strayed);
    if (search->positions > 0)
        words +=
            search->complete
                ? "The search of positions was complete."
                : "The search of positions stopped at its limit, so it may have missed a dead end.";
    return words;
}

Html findings_section(const Report& report) {
    Html cards;
    for (i32 i = 0; i < count(report.summary.findings); ++i) cards += finding_card(report, i);
    if (report.summary.findings.empty())
        cards = html(
            R"(<div class="card finding passes">No run crashed, hung, broke a rule or was stuck for good.</div>)");
    return section("Findings", about_the_search(report.summary.search), cards);
}

Html thresholds_section(const Summary& summary) {
    Html rows;
    for (const auto& [threshold, value, holds] : summary.thresholds) {
        std::string bounds;
        if (threshold.at_least) bounds = "at least " + figure(*threshold.at_least);
        if (threshold.at_most)
            bounds += (bounds.empty() ? "at most " : ", at most ") + figure(*threshold.at_most);
        rows += html(R"(<tr><td><code>{}</code><td>{}<td>{}<td><span class="tag {}">{}</span>)",
                     threshold.of, value ? figure(*value) : "", bounds,
                     !holds   ? ""
                     : *holds ? "passes"
                              : "fails",
                     !holds   ? "not judged"
                     : *holds ? "holds"
                              : "broken");
    }
    if (rows.markup.empty()) return {};
    return section("Thresholds", "The bounds that the game's content sets.",
                   html(R"(<div class="card"><table>{}</table></div>)", rows));
}

Html unmet_section(const Summary& summary) {
    Html rows;
    for (const auto& [name, of, entries] : summary.unmet) {
        Html names;
        for (const Name entry : entries) names += html("<code>{}</code> ", entry);
        rows += html(R"(<tr><td class="number">{}<td class="number">{} of {}<td>{})", name,
                     of - count(entries), of,
                     entries.empty() ? html(R"(<span class="tag passes">all met</span>)") : names);
    }
    if (rows.markup.empty()) return {};
    return section(
        "Content that no run met", "It may be out of reach, or only out of the bots' way.",
        html(R"(<div class="card"><table><tr><th>Catalogue<th>Met<th>Never met{}</table></div>)",
             rows));
}

Html people_section(const Report& report) {
    Html cards;
    for (const PersonSummary& person : report.summary.people) {
        Html body = person.note.empty() ? Html() : html("<blockquote>{}</blockquote>", person.note);
        if (!person.place.empty())
            body += html(R"(<span class="faint">Written at {}. </span>)", person.place);
        if (person.seconds > 0) {
            body += html(R"(<span class="faint">Played for {}, with {}; {}. </span>)",
                         duration(std::llround(person.seconds * ticks_per_second)),
                         counted(person.deaths, "death"), name_of(person.ending));
        }
        body += html("{}", person.caveat);
        if (person.seconds > 0)
            body += command_row("Watch", report.command({"replay", "{}", "--show"},
                                                        report.people_folder + "/" + person.file));
        cards += html(R"(<div class="card people"><h3>{}</h3>{}</div>)", person.file, body);
    }
    return section("People", "What testers wrote. Their play is in the charts, beside the bots'.",
                   cards);
}

Html log_section(const Summary& summary) {
    Html rows;
    for (const LogSummary& line : summary.log)
        rows += html("<tr><td>{}<td>{}<td>{}<td>{}", line.topic, line.words, line.by_people,
                     line.by_bots);
    if (rows.markup.empty()) return {};
    return section(
        "The game's log", "What it wrote down for its author, and how often.",
        html(R"(<div class="card"><table><tr><th>Topic<th>Words<th>People<th>Bots{}</table></div>)",
             rows));
}

}  // namespace

std::string Report::command(std::vector<std::string> arguments, const std::string& replay) const {
    std::ranges::replace(arguments, "{}", replay);
    arguments.insert(arguments.begin(), program.begin(), program.end());
    return command_line_of(arguments);
}

Html section(std::string_view title, std::string_view about, const Html& body) {
    if (body.markup.empty()) return {};
    return html("<section><h2>{}</h2><p class=\"faint\">{}</p>{}</section>\n", title, about, body);
}

std::string report_page(const Report& report) {
    const Summary& summary = report.summary;
    Html body;
    for (const Html& part :
         {heading(report), tiles(report), findings_section(report), people_section(report),
          wins_section(summary), stages_section(summary), deaths_section(report.maps),
          causes_section(summary), experiments_section(summary), unmet_section(summary),
          log_section(summary), thresholds_section(summary)})
        body += part;
    return html(
               "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
               "<title>{}: playtest report</title><style>{}</style>\n<body>{}</body></html>\n",
               report.title, Html{std::string(report_style)}, body)
        .markup;
}

}  // namespace hs
