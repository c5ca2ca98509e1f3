// The report's charts, as markup that needs no script.
#pragma once

#include "hindsight/playtest/report/html.hpp"
#include "hindsight/playtest/results/death_maps.hpp"

namespace hs {

struct Series {
    Name player;
    std::vector<std::optional<double>> values;  // one for each label
};

// Each player has a colour, by the class of this name.
Html legend(std::span<const Series> series);
Html line_chart(std::span<const Name> labels, std::span<const Series> series,
                std::string_view unit);

// A bar from zero to the mean, and a whisker over its interval, on a scale from `low` to `high`.
Html estimate_bar(const Estimate& estimate, double low, double high, std::string_view kind);

Html heat_map(const DeathMap& map);

}  // namespace hs
