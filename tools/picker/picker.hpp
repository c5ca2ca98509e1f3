// A card for each game, of which the player chooses one by keyboard, pad, mouse or touch.
#pragma once

#include "hindsight/core/pack.hpp"
#include "hindsight/input/menu_input.hpp"
#include "hindsight/render/canvas.hpp"

namespace hs {

struct GameCard {
    Text title;
    Text blurb;
};
HS_FIELDS(GameCard, title, blurb);

class Picker {
public:
    static constexpr Screen screen{{1280, 720}, Scaling::smooth, rgb(0x0c0e1a)};

    // There must be a game. One that the pack does not describe has a card with only its name.
    static Result<Picker> create(const Pack& pack, const std::vector<std::string>& games);

    // Its `at` is in the screen's units.
    void handle(const Gesture& gesture);
    void draw(Canvas& c) const;

    bool finished() const { return finished_; }
    const std::string& chosen() const { return chosen_; }  // empty if the player left
    Rect area_of(i32 card) const;

private:
    struct Entry {
        Name game;
        GameCard card;
        bool has_cover = false;
    };

    i32 columns() const;
    std::optional<i32> card_at(Vec2 point) const;
    void move(Cell step);
    void choose();
    void draw_card(Canvas& c, i32 index) const;

    std::vector<Entry> entries_;
    i32 focus_ = 0;
    std::optional<i32> pressed_;
    std::string chosen_;
    bool finished_ = false;
};

}  // namespace hs
