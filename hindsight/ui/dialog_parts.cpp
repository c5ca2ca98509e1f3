// The parts of a dialog that no standard screen uses: panes, cards, meters and boards.
#include "hindsight/ui/ui.hpp"

namespace hs {
namespace {

using Form = Widget::Kind;

constexpr Color gain = rgb(0x6fdf8a);

void paint_meter(const Widget& meter, const Rect& area, const Theme& theme, Canvas& canvas) {
    const auto bar = [&](float share, Color color) {
        const float left = area.min.x + ui_padding;
        const float right = lerp(left, area.max.x - ui_padding, clamp(share, 0.0F, 1.0F));
        canvas.rect({{left, area.max.y - 1}, {right, area.max.y + 1}},
                    {.color = color, .rounding = 1, .blur = 1});
    };
    bar(1, theme.well);
    bar(max(meter.fraction, meter.other_fraction),
        meter.other_fraction > meter.fraction ? gain : theme.warning);
    bar(min(meter.fraction, meter.other_fraction), meter.swatch.value_or(theme.accent));
}

}  // namespace

void Dialog::pane(float share) {
    const bool has_body = std::ranges::count(widgets, Widget::Zone::body, &Widget::zone) > 0;
    HS_ASSERT(!has_body || pane_count < most_panes, "a dialog has at most four panes");
    if (has_body) ++pane_count;
    panes[pane_count - 1].share = share;
    left_in_row_ = 0;
}

Vec2 Dialog::room() const { return ui_->canvas().area().max; }

bool Dialog::arrived() const { return !widgets.empty() && ui_->arrived_at(widgets.back()); }

void Dialog::take_focus() { ui_->focus(widgets.back().id); }

void Dialog::card(const ListItem& item, Widget::Tone tone) {
    add_item(Form::badge, item, {.tone = tone});
}

void Dialog::meter(const Text& label, const Text& value, float share, const MeterStyle& meter) {
    fact(label, value);
    Widget& widget = widgets.back();
    widget.fraction = share;
    widget.other_fraction = meter.would_be.value_or(share);
    widget.swatch = meter.color;
    widget.ornament = paint_meter;
}

void Dialog::board(BoardStyle board) {
    HS_ASSERT(!drawing.draw, "a dialog has at most one board");
    HS_ASSERT(board.draw && min(board.size.x, board.size.y) > 0, "a board needs a size and `draw`");
    left_in_row_ = 0;
    add(Form::board, {}).place = board.size;
    drawing = std::move(board);
}

void Dialog::board_behind(Vec2 screen_size) {
    left_in_row_ = 0;
    Widget& board = add(Form::board, {});
    board.zone = Widget::Zone::behind;
    board.place = screen_size;
    board.box = {{}, room()};
}

bool Dialog::spot(const Text& label, Vec2 place, bool chosen, const ControlStyle& control) {
    HS_ASSERT(!widgets.empty() &&
                  (widgets.back().kind == Form::board || widgets.back().kind == Form::spot),
              "a spot must follow its board");
    const Widget::Zone zone = widgets.back().zone;
    left_in_row_ = 1;
    Widget& widget = add(Form::spot, label, control);
    if (zone == Widget::Zone::behind) {
        const Widget& board = *std::ranges::find(widgets, Form::board, &Widget::kind);
        widget.zone = zone;
        widget.line = -1;
        widget.box = Rect::around(view_of(board).at(place), {spot_side, spot_side});
    }
    widget.place = place;
    widget.on = chosen;
    return ui_->use_of(widget).accepted;
}

}  // namespace hs
