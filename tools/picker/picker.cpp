#include "tools/picker/picker.hpp"

#include "hindsight/core/reader.hpp"

namespace hs {
namespace {

struct Content {
    Catalog<GameCard> games;
};
HS_FIELDS(Content, games);

constexpr Color panel = rgb(0x1c2138);
constexpr Color bright = rgb(0xe8ebf7);
constexpr Color faint = rgb(0x8d95b8);
constexpr Color accent = rgb(0xffc857);

// Cards shrink together from these sizes to fit the shelf.
constexpr Rect shelf{{24, 120}, {1256, 650}};
constexpr Vec2 cover_size{480, 270};
constexpr Vec2 card_size{480, 420};
constexpr Vec2 slot_size{520, 460};
constexpr float padding = 20;

i32 rows_for(i32 cards, i32 columns) { return (cards + columns - 1) / columns; }

float scale_for(i32 cards, i32 columns) {
    const Vec2 needed = slot_size * Cell{columns, rows_for(cards, columns)}.vec();
    return min(min(shelf.size().x / needed.x, shelf.size().y / needed.y), 1.0F);
}

}  // namespace

Result<Picker> Picker::create(const Pack& pack, const std::vector<std::string>& games) {
    Problems problems;
    Content content;
    Reader(problems).read(pack.content, object_of(content));
    if (auto read = problems.result(); !read) return fail(read);

    Picker picker;
    for (const std::string& game : games) {
        const Name name = Name::from(game);
        const GameCard* card = content.games.find(Ref<GameCard>(name));
        picker.entries_.push_back({name, card ? *card : GameCard{Text::verbatim(game)},
                                   pack.assets.pictures.find(Ref<Picture>(name)) != nullptr});
    }
    return picker;
}

// Whichever number leaves the cards largest.
i32 Picker::columns() const {
    const i32 cards = count(entries_);
    i32 best = 1;
    for (i32 across = 2; across <= cards; ++across) {
        if (scale_for(cards, across) > scale_for(cards, best)) best = across;
    }
    return best;
}

Rect Picker::area_of(i32 card) const {
    const Cell grid{columns(), rows_for(count(entries_), columns())};
    const float scale = scale_for(count(entries_), grid.x);
    const Vec2 place = Cell{card % grid.x, card / grid.x}.vec() - (grid - Cell{1, 1}).vec() / 2;
    return Rect::around(shelf.center() + place * slot_size * scale, card_size * scale);
}

std::optional<i32> Picker::card_at(Vec2 point) const {
    for (i32 i = 0; i < count(entries_); ++i) {
        if (area_of(i).contains(point)) return i;
    }
    return {};
}

void Picker::handle(const Gesture& gesture) {
    if (finished_) return;
    switch (gesture.kind) {
        case Gesture::Kind::move:
        case Gesture::Kind::next_tab: return move(gesture.step);
        case Gesture::Kind::accept: return choose();
        case Gesture::Kind::back: finished_ = true; return;
        case Gesture::Kind::press: pressed_ = card_at(gesture.at); [[fallthrough]];
        case Gesture::Kind::point: focus_ = card_at(gesture.at).value_or(focus_); return;
        case Gesture::Kind::release:
            if (pressed_ && pressed_ == card_at(gesture.at)) choose();
            return pressed_.reset();
        default: return;
    }
}

// Sideways goes round all the cards. Up and down stop at the ends.
void Picker::move(Cell step) {
    const i32 cards = count(entries_);
    focus_ = (focus_ + step.x + cards) % cards;
    if (const i32 row = focus_ / columns() + step.y; row >= 0 && row < rows_for(cards, columns()))
        focus_ = min(focus_ + step.y * columns(), cards - 1);
}

void Picker::choose() {
    chosen_ = entries_[focus_].game.str();
    finished_ = true;
}

void Picker::draw(Canvas& c) const {
    const float middle = c.area().center().x;
    c.text({middle, 2 * padding}, "Hindsight",
           {.font = "title", .color = bright, .align = Align::center});
    for (i32 i = 0; i < count(entries_); ++i) draw_card(c, i);
    c.text({middle, shelf.max.y + padding / 2},
           "Choose a game. The first start takes a while, to build it.",
           {.color = faint, .align = Align::center});
}

void Picker::draw_card(Canvas& c, i32 index) const {
    const auto& [game, card, has_cover] = entries_[index];
    const Rect area = area_of(index);
    const float scale = area.size().x / card_size.x;
    const Rect cover = Rect::at(area.min, cover_size * scale);
    c.rect(area, {.color = panel});
    if (has_cover) {
        const Ref<Picture> picture(game);
        const Vec2 size = c.size_of(picture);
        const float fit = min(cover.size().x / size.x, cover.size().y / size.y);
        c.sprite(picture, cover.center(), {.scale = {fit, fit}});
    }
    const bool focused = index == focus_;
    Vec2 pen = area.min + Vec2{padding, cover_size.y + padding / 2} * scale;
    pen.y += c.text(pen, card.title,
                    {.font = "title", .color = focused ? accent : bright, .scale = scale})
                 .y;
    c.text(pen, card.blurb,
           {.color = faint, .width = (card_size.x - 2 * padding) * scale, .scale = scale});
    if (focused) c.rect(area.grown(8), {.color = accent, .width = 4, .rounding = 8});
}

}  // namespace hs
