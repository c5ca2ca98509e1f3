#include "hindsight/ui/focus.hpp"

namespace hs {
namespace {

constexpr float scroll_step = 30;
constexpr float drag_threshold = 6;
constexpr float spot_slack = 5;
constexpr float easing_rate = 26;  // a move is all but over in 150 ms

bool in_body(const Widget& widget) { return widget.zone == Widget::Zone::body; }
bool is_spot(const Widget& widget) { return widget.kind == Widget::Kind::spot; }

// Spots may crowd each other, so the nearest is taken.
const Widget* widget_at(Vec2 at, const Dialog& dialog) {
    const Widget* best = nullptr;
    for (const Widget& widget : dialog.widgets) {
        const Rect reach = widget.box.grown(is_spot(widget) ? spot_slack : 0);
        if (!widget.can_focus() || !reach.contains(at) ||
            (in_body(widget) && !dialog.panes[widget.pane].view.contains(at)))
            continue;
        if (widget.zone == Widget::Zone::behind && dialog.box.contains(at)) continue;
        if (!best ||
            distance_squared(at, widget.box.center()) < distance_squared(at, best->box.center()))
            best = &widget;
    }
    return best;
}

i32 pane_at(Vec2 at, const Dialog& dialog) {
    i32 pane = dialog.pane_count - 1;
    while (pane > 0 && at.x < dialog.panes[pane].view.min.x) --pane;
    return pane;
}

// The cheapest control is the one that a direction leads to.
float cost_of_step(const Widget& from, const Widget& to, Cell step) {
    constexpr float far = 1e4F;
    const Vec2 apart = to.box.center() - from.box.center();
    // Taking the nearest in each quarter by this measure leaves no spot out of reach.
    if (is_spot(from) && is_spot(to)) {
        const float ahead = dot(apart, step.vec());
        const float aside = abs(cross(apart, step.vec()));
        return ahead >= aside ? ahead + aside - far : FLT_MAX;
    }
    if (in_body(from) && in_body(to) && from.pane != to.pane) {
        const i32 ahead = (to.pane - from.pane) * step.x;
        return ahead > 0 ? (to_float(ahead) * far + abs(apart.y) + abs(apart.x) / 8) / most_panes
                         : FLT_MAX;
    }
    if ((to.line == from.line) != (step.x != 0)) return FLT_MAX;
    const float ahead =
        step.x != 0 ? apart.x * to_float(step.x) : to_float((to.line - from.line) * step.y);
    const bool is_marked = to.on && (to.kind == Widget::Kind::tab || is_spot(to));
    const float aside = is_marked ? 0 : abs(apart.x) / far + 0.1F;
    return (ahead > 0 ? ahead : ahead + far) + (step.y != 0 ? aside : 0);
}

// Whether a move would pass by text of that pane which has no control near it.
bool passes_over_text(const Widget& from, const Widget* to, i32 pane, const Dialog& dialog) {
    if (in_body(from)) return from.pane == pane && (!to || !in_body(*to));
    if (to && to->zone == from.zone) return false;
    return std::ranges::none_of(dialog.widgets, [&](const Widget& widget) {
        return in_body(widget) && widget.pane == pane && widget.can_focus();
    });
}

Use drag(const Widget& slider, Vec2 at) {
    const Rect track = slider.track();
    return {.id = slider.id,
            .dragged_to = clamp((at.x - track.min.x) / track.size().x, 0.0F, 1.0F)};
}

}  // namespace

const Widget* widget_with(u64 id, const Dialog& dialog) {
    const auto found = std::ranges::find(dialog.widgets, id, &Widget::id);
    return found != dialog.widgets.end() && found->can_focus() ? &*found : nullptr;
}

// It goes round at the ends.
const Widget* neighbour(const Widget& from, Cell step, const Dialog& dialog) {
    const Widget* best = nullptr;
    float least = FLT_MAX;
    for (const Widget& other : dialog.widgets) {
        if (!other.can_focus() || &other == &from) continue;
        const float cost = cost_of_step(from, other, step);
        if (cost < least) best = &other;
        least = min(least, cost);
    }
    return best;
}

void Focus::move_to(u64 control, bool reveal) {
    if (std::exchange(id, control) != control) rested = 0;
    revealing_ = reveal;
}

Use Focus::handle(const Gesture& gesture, const Dialog& dialog) {
    switch (gesture.kind) {
        case Gesture::Kind::move: return move(gesture.step, dialog);
        case Gesture::Kind::accept: return {.id = id, .accepted = true};
        case Gesture::Kind::point: return point(gesture.at, dialog);
        case Gesture::Kind::release: return release(gesture.at, dialog);
        case Gesture::Kind::press: {
            const Widget* under = widget_at(gesture.at, dialog);
            const bool on_track = under && (under->kind != Widget::Kind::slider ||
                                            under->control_box().contains(gesture.at));
            pointed_pane_ = pane_at(gesture.at, dialog);
            press_ = Press{on_track ? under->id : 0, gesture.at, scroll[pointed_pane_]};
            return point(gesture.at, dialog);
        }
        case Gesture::Kind::scroll:
            wanted_scroll_[min(pointed_pane_, dialog.pane_count - 1)] +=
                scroll_step * to_float(gesture.step.y);
            revealing_ = false;
            return {};
        default: return {};
    }
}

Use Focus::move(Cell step, const Dialog& dialog) {
    const Widget* from = widget_with(id, dialog);
    if (!from) return {};
    if (step.x != 0 && from->slides()) return {.id = id, .step = step.x};
    const Widget* to = neighbour(*from, step, dialog);

    // Text with no control in it is scrolled through before the focus leaves it behind.
    for (i32 pane = 0; pane < dialog.pane_count && step.y != 0; ++pane) {
        float& wanted = wanted_scroll_[pane];
        const float hidden = step.y > 0 ? dialog.panes[pane].hidden() - wanted : wanted;
        if (hidden < 1 || !passes_over_text(*from, to, pane, dialog)) continue;
        wanted += scroll_step * to_float(step.y);
        revealing_ = false;
        return {};
    }
    if (to) move_to(to->id, true);
    return {};
}

Use Focus::point(Vec2 at, const Dialog& dialog) {
    const Widget* pressed = press_ ? widget_with(press_->id, dialog) : nullptr;
    if (pressed) move_to(pressed->id, false);
    if (pressed && pressed->kind == Widget::Kind::slider) return drag(*pressed, at);

    if (!press_) pointed_pane_ = pane_at(at, dialog);
    const Pane& pane = dialog.panes[pointed_pane_];
    if (press_ && pane.view.contains(press_->at) && pane.hidden() > 0) {
        // The scroll bar follows the pointer, and anything else is dragged as a page is.
        const bool on_bar = press_->at.x > pane.view.max.x - drag_threshold;
        const float moved = at.y - press_->at.y;
        press_->is_scrolling = press_->is_scrolling || on_bar || abs(moved) > drag_threshold;
        if (press_->is_scrolling)
            scroll[pointed_pane_] = wanted_scroll_[pointed_pane_] =
                press_->scroll + (on_bar ? moved * pane.height / pane.view.size().y : -moved);
        revealing_ = false;
    }
    if (const Widget* under = press_ ? nullptr : widget_at(at, dialog)) move_to(under->id, false);
    return {};
}

// A click is a press and a release on one control.
Use Focus::release(Vec2 at, const Dialog& dialog) {
    const std::optional<Press> press = std::exchange(press_, {});
    const Widget* under = widget_at(at, dialog);
    if (!press || press->is_scrolling || !under || under->id != press->id ||
        under->kind == Widget::Kind::slider)
        return {};
    const Rect value = under->control_box();
    if (under->kind == Widget::Kind::choice && value.contains(at) && at.x < value.center().x)
        return {.id = under->id, .step = -1};
    return {.id = under->id, .accepted = true};
}

void Focus::settle(const Dialog& dialog, float seconds) {
    const bool is_new = glow == Rect{};
    if (!widget_with(id, dialog)) {
        const auto first = std::ranges::find_if(dialog.widgets, &Widget::can_focus);
        move_to(widget_with(dialog.first_focus, dialog) || first == dialog.widgets.end()
                    ? dialog.first_focus
                    : first->id,
                true);
    }
    const float blend = is_new ? 1 : 1 - exp(-easing_rate * seconds);
    if (const Widget* widget = widget_with(id, dialog)) {
        glow = {lerp(glow.min, widget->box.min, blend), lerp(glow.max, widget->box.max, blend)};
        const Pane& pane = dialog.panes[widget->pane];
        const float top = widget->box.min.y - pane.view.min.y + floor(pane.scroll);
        const float lowest = top + widget->box.size().y - pane.view.size().y;
        float& wanted = wanted_scroll_[widget->pane];
        if (revealing_ && in_body(*widget)) wanted = clamp(wanted, lowest, top);
    }
    for (i32 i = 0; i < most_panes; ++i) {
        const Pane& pane = dialog.panes[i];
        const float wanted = wanted_scroll_[i] = clamp(wanted_scroll_[i], 0.0F, pane.hidden());
        scroll[i] = abs(wanted - pane.scroll) < 1 ? wanted : lerp(pane.scroll, wanted, blend);
    }
    rested += seconds;
}

}  // namespace hs
