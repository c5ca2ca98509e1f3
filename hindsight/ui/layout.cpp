#include "hindsight/ui/layout.hpp"

namespace hs {
namespace {

using Form = Widget::Kind;
using Zone = Widget::Zone;

constexpr float gap = 2;
constexpr float zone_gap = 5;
constexpr float scroll_bar_room = 6;
constexpr float arrow_room = 11;
constexpr float switch_room = 26;
constexpr float slider_value_room = 30;
constexpr float swatch_room = 16;

class Layout {
public:
    Layout(const Theme& theme, Canvas& canvas) : theme_(theme), canvas_(canvas) {}

    // Wraps a caption between two edges, and gives its height.
    float fit(Caption& caption, float left, float right) const {
        TextStyle style = text_style(theme_, caption);
        style.width = max(right - left, 1.0F);
        const float height = canvas_.measure(Text::verbatim(caption.text), style).y;
        caption.box = {{left, 0}, {left + style.width, floor(height + 0.99F)}};
        return caption.box.max.y;
    }

    // Stacks a zone's widgets from (0, 0), and gives their height.
    float stack(std::vector<Widget>& widgets, Zone zone, float width) {
        float y = 0;
        for (auto first = widgets.begin(); first != widgets.end();) {
            const auto end = std::find_if(
                first, widgets.end(), [&](const Widget& next) { return next.row != first->row; });
            std::span<Widget> row(first, end);
            first = end;
            if (row[0].zone != zone) continue;
            const std::size_t across = columns_for(row, width);
            for (; !row.empty(); row = row.subspan(min(across, row.size())))
                y += place_line(row.first(min(across, row.size())), y, width) + gap;
        }
        return max(y - gap, 0.0F);
    }

private:
    // As many side by side as can be without breaking a word, spread evenly over the lines.
    std::size_t columns_for(std::span<const Widget> row, float width) const {
        if (row.size() == 1) return 1;
        float widest = 0;
        for (const Widget& widget : row) {
            std::string words = widget.label.text;
            std::ranges::replace(words, ' ', '\n');
            widest = max(widest, canvas_.measure(Text::verbatim(words), text_style(theme_)).x);
        }
        const auto most =
            static_cast<std::size_t>(max(to_int((width + gap) / (widest + 2 * gap + gap)), 1));
        const std::size_t lines = (row.size() + most - 1) / most;
        return (row.size() + lines - 1) / lines;
    }

    float place_line(std::span<Widget> line, float y, float width) {
        const auto edge = [&](std::size_t i) {
            return floor((width + gap) * static_cast<float>(i) / to_float(count(line)));
        };
        float height = 0;
        for (std::size_t i = 0; i < line.size(); ++i)
            height = max(height, fill(line[i], edge(i + 1) - edge(i) - gap));
        for (std::size_t i = 0; i < line.size(); ++i) {
            line[i].box = {{edge(i), y}, {edge(i + 1) - gap, y + height}};
            line[i].line = lines_;
            centre_captions(line[i]);
        }
        ++lines_;
        return height;
    }

    // Sets the widths of a widget's captions, and gives its height.
    float fill(Widget& widget, float width) const {
        const float half = floor(width / 2);
        const float end = width - ui_padding;
        const auto two_parts = [&](float label_end, float value_start, float value_end) {
            return max(fit(widget.label, ui_padding, label_end),
                       fit(widget.value, value_start, value_end)) +
                   6;
        };
        switch (widget.kind) {
            case Form::text: return fit(widget.label, 0, width) + 2;
            case Form::heading: return fit(widget.label, 0, width) + 4;
            case Form::picture: return picture_size(widget, width).y;
            case Form::field: return fit(widget.label, ui_padding, end - 2) + 8;
            case Form::button:
            case Form::tab: return fit(widget.label, gap, width - gap) + 6;
            case Form::swatch: return swatch_room;
            case Form::badge:
            case Form::item: return fill_item(widget, end);
            case Form::fact:
                return two_parts(floor(width * 0.6F), floor(width * 0.6F) + gap, end) - 4;
            case Form::toggle:
                return two_parts(end - 2 * switch_room, end - 2 * switch_room, end - switch_room);
            case Form::slider: return two_parts(half - gap, end - slider_value_room, end);
            case Form::choice: return two_parts(half - gap, half + arrow_room, width - arrow_room);
            case Form::entry: break;
        }
        return two_parts(half - gap, half + ui_padding, end);
    }

    float fill_item(Widget& item, float end) const {
        const float left = ui_padding + (item.image ? thumbnail_box.x + ui_padding : 0) +
                           (item.swatch || item.kind == Form::badge ? swatch_room : 0);
        const float text = fit(item.label, left, end) +
                           (item.value.text.empty() ? 0 : fit(item.value, left, end) + 1);
        return max(text, item.image ? thumbnail_box.y - 2 : 0) + (item.kind == Form::badge ? 3 : 6);
    }

    Vec2 picture_size(const Widget& widget, float width) const {
        const Vec2 size = canvas_.size_of(widget.picture);
        return size * min(1.0F, width / max(size.x, 1.0F));
    }

    static void centre_captions(Widget& widget) {
        const bool stacked = widget.is_stacked() && !widget.value.text.empty();
        const float label_height = widget.label.box.size().y + 1;
        const float room = widget.box.size().y + 1;
        const auto lower = [](Caption& caption, float y) {
            caption.box = Rect::at({caption.box.min.x, floor(y)}, caption.box.size());
        };
        const float top =
            (room - label_height + 1 - (stacked ? widget.value.box.size().y + 1 : 0)) / 2;
        lower(widget.value, stacked ? top + label_height : (room - widget.value.box.size().y) / 2);
        lower(widget.label, top);
    }

    const Theme& theme_;
    Canvas& canvas_;
    i32 lines_ = 0;
};

float inset_of(const Dialog& dialog, const Theme& theme) {
    if (dialog.style.bare) return 0;
    return theme.panel_picture ? max(to_float(theme.panel_border) - 2, 6.0F) : 8;
}

float with_gap(float height) { return height > 0 ? height + zone_gap : 0; }

}  // namespace

Rect Widget::track() const {
    return {{control_box().min.x + 2, floor(box.center().y) - 2},
            {box.min.x + value.box.min.x - 4, floor(box.center().y) + 2}};
}

TextStyle text_style(const Theme& theme, const Caption& caption) {
    const bool is_title = caption.heading > 0;
    return {.font = is_title ? theme.title_font : theme.font,
            .color = theme.text,
            .scale = is_title ? theme.title_scale * caption.heading : theme.font_scale};
}

void lay_out(Dialog& dialog, const Theme& theme, Canvas& canvas, float& scroll) {
    const Vec2 room = canvas.area().grown(-ui_margin).size();
    const float inset = inset_of(dialog, theme);
    const float width = floor(min(dialog.style.width, room.x)) - 2 * inset;

    Layout layout(theme, canvas);
    const float title = dialog.title.text.empty() ? 0 : layout.fit(dialog.title, 0, width) + 3;
    const float header = with_gap(layout.stack(dialog.widgets, Zone::header, width));
    const float footer = with_gap(Layout(layout).stack(dialog.widgets, Zone::footer, width));
    const float fixed = 2 * inset + title + header + footer;
    const float most_body = max(min(room.y, 320.0F) - fixed, 0.0F);
    const bool scrolls = Layout(layout).stack(dialog.widgets, Zone::body, width) > most_body;
    dialog.body_height =
        layout.stack(dialog.widgets, Zone::body, scrolls ? width - scroll_bar_room : width);
    layout.stack(dialog.widgets, Zone::footer, width);

    const float body = min(max(dialog.body_height, dialog.style.least_height - fixed), most_body);
    const Vec2 size{width + 2 * inset, fixed + body};
    const Vec2 corner{floor(ui_margin + (room.x - size.x) / 2),
                      floor(ui_margin + (room.y - size.y) * dialog.style.anchor)};
    const Vec2 inside = corner + Vec2{inset, inset};
    dialog.box = Rect::at(corner, size);
    dialog.title.box = Rect::at(inside, dialog.title.box.size());
    dialog.view = Rect::at(inside + Vec2{0, title + header}, {width, body});
    scroll = clamp(scroll, 0.0F, max(dialog.body_height - body, 0.0F));

    const std::array tops{inside.y + title, dialog.view.min.y - floor(scroll),
                          dialog.view.max.y + zone_gap};
    for (Widget& widget : dialog.widgets) {
        widget.box =
            Rect::at(widget.box.min + Vec2{inside.x, tops[static_cast<std::size_t>(widget.zone)]},
                     widget.box.size());
    }
}

}  // namespace hs
