#include "hindsight/ui/focus.hpp"

namespace hs {
namespace {

constexpr float scroll_step = 30;
constexpr float drag_threshold = 6;
constexpr float easing_rate = 26;  // a move is all but over in 150 ms

bool in_body(const Widget& widget) { return widget.zone == Widget::Zone::body; }

const Widget* widget_at(Vec2 at, const Dialog& dialog) {
    for (const Widget& widget : dialog.widgets) {
        if (widget.can_focus() && widget.box.contains(at) &&
            (!in_body(widget) || dialog.view.contains(at)))
            return &widget;
    }
    return nullptr;
}

// The nearest control in that direction, going round at the ends.
const Widget* neighbour(const Widget& from, Cell step, const Dialog& dialog) {
    constexpr float far = 1e4F;
    const Widget* best = nullptr;
    float least = FLT_MAX;
    for (const Widget& other : dialog.widgets) {
        if (!other.can_focus() || &other == &from || (other.line == from.line) != (step.x != 0))
            continue;
        const float across = other.box.center().x - from.box.center().x;
        const float ahead =
            step.x != 0 ? across * to_float(step.x) : to_float((other.line - from.line) * step.y);
        const float aside =
            other.kind == Widget::Kind::tab && other.on ? 0 : abs(across) / far + 0.1F;
        const float cost = (ahead > 0 ? ahead : ahead + far) + (step.y != 0 ? aside : 0);
        if (cost < least) best = &other;
        least = min(least, cost);
    }
    return best;
}

bool passes_over_text(const Widget& from, const Widget* to, const Dialog& dialog) {
    if (!to) return true;
    if (in_body(*to) || to->zone == from.zone) return false;
    return in_body(from) || std::ranges::none_of(dialog.widgets, [](const Widget& widget) {
               return in_body(widget) && widget.can_focus();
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
            press_ = Press{on_track ? under->id : 0, gesture.at, scroll};
            return point(gesture.at, dialog);
        }
        case Gesture::Kind::scroll:
            wanted_scroll_ += scroll_step * to_float(gesture.step.y);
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
    const float hidden =
        step.y > 0 ? dialog.body_height - dialog.view.size().y - wanted_scroll_ : wanted_scroll_;
    if (step.y != 0 && hidden >= 1 && passes_over_text(*from, to, dialog)) {
        wanted_scroll_ += scroll_step * to_float(step.y);
        revealing_ = false;
    } else if (to) {
        move_to(to->id, true);
    }
    return {};
}

Use Focus::point(Vec2 at, const Dialog& dialog) {
    const Widget* pressed = press_ ? widget_with(press_->id, dialog) : nullptr;
    if (pressed) move_to(pressed->id, false);
    if (pressed && pressed->kind == Widget::Kind::slider) return drag(*pressed, at);

    if (press_ && dialog.view.contains(press_->at) && dialog.body_height > dialog.view.size().y) {
        // The scroll bar follows the pointer, and anything else is dragged as a page is.
        const bool on_bar = press_->at.x > dialog.view.max.x - drag_threshold;
        const float moved = at.y - press_->at.y;
        press_->is_scrolling = press_->is_scrolling || on_bar || abs(moved) > drag_threshold;
        if (press_->is_scrolling)
            scroll = wanted_scroll_ =
                press_->scroll +
                (on_bar ? moved * dialog.body_height / dialog.view.size().y : -moved);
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
        const float top = widget->box.min.y - dialog.view.min.y + floor(scroll);
        const float lowest = top + widget->box.size().y - dialog.view.size().y;
        if (revealing_ && in_body(*widget)) wanted_scroll_ = clamp(wanted_scroll_, lowest, top);
    }
    wanted_scroll_ =
        clamp(wanted_scroll_, 0.0F, max(dialog.body_height - dialog.view.size().y, 0.0F));
    scroll =
        abs(wanted_scroll_ - scroll) < 1 ? wanted_scroll_ : lerp(scroll, wanted_scroll_, blend);
    rested += seconds;
}

}  // namespace hs
