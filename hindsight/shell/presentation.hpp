// The content that the standard screens read.
#pragma once

#include "hindsight/ui/theme.hpp"

namespace hs {

// A colour that means something in play, and that a player may therefore need to change.
struct ColorRole {
    Text title;
    Color color;
};
HS_FIELDS(ColorRole, title, color);

struct Credit {
    Text heading;
    Text text;
};
HS_FIELDS(Credit, heading, text);

struct Presentation {
    Theme theme;
    Map<Name, Text> wording;        // by the standard words that each replaces
    Map<Name, Text> action_titles;  // by the names of the actions
    Catalog<ColorRole> colors;
    std::vector<Credit> credits;
};
HS_FIELDS(Presentation, theme, wording, action_titles, colors, credits);

}  // namespace hs
