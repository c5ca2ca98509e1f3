// report.html: one page with nothing outside it, the findings first.
#pragma once

#include "hindsight/playtest/report/html.hpp"
#include "hindsight/playtest/results/death_maps.hpp"

namespace hs {

struct Report {
    const Summary& summary;
    std::string title;

    // For commands that can be pasted where the playtest was run.
    std::vector<std::string> program;  // with any options that chose its content
    std::string folder;
    std::string people_folder;

    std::vector<Bytes> pictures;  // a PNG or nothing, for the first findings
    std::vector<DeathMap> maps;

    std::string command(std::vector<std::string> arguments, const std::string& replay = "") const;
};

std::string report_page(const Report& report);

// Its sections, each empty if it has nothing to show.
Html wins_section(const Summary& summary);
Html stages_section(const Summary& summary);
Html deaths_section(std::span<const DeathMap> maps);
Html causes_section(const Summary& summary);
Html experiments_section(const Summary& summary);

Html section(std::string_view title, std::string_view about, const Html& body);

}  // namespace hs
