// A struct with one of everything.
#pragma once

#include "hindsight/core/cache.hpp"
#include "hindsight/core/catalog.hpp"
#include "hindsight/core/text.hpp"

namespace sample {

using namespace hs;

enum class Mood : u8 { calm, angry };
HS_ENUM(Mood, calm, angry);

struct Carried {
    i32 slot = 0;
};
HS_FIELDS(Carried, slot);

struct Adrift {
    Vec2 pos;
};
HS_FIELDS(Adrift, pos);

struct Item {
    u8 charges = 1;  // padding follows
    float weight = 0;
    std::variant<Carried, Adrift> place;
    std::vector<Item> contents;
};
HS_FIELDS(Item, charges, weight, place, contents);

struct Sample {
    bool alive = true;
    i64 gold = 0;
    u64 bits = 0;
    double odds = 0;
    Mood mood = Mood::calm;
    std::string nickname;
    Name home;
    Text motto;
    Color hair;
    Rng luck;
    std::optional<i16> age;
    std::array<Cell, 2> span;
    std::vector<Item> items;
    Map<Name, i32> debts;
    Bytes notes;
    Cache<i32, i32> total;
};
HS_FIELDS(Sample, alive, gold, bits, odds, mood, nickname, home, motto, hair, luck, age, span,
          items, debts, notes, total);

inline Item random_item(Rng& rng, i32 depth) {
    Item item{.charges = static_cast<u8>(rng.next()),
              .weight = rng.chance(0.1F) ? -0.0F : rng.spread(1e9F)};
    if (rng.chance(0.5F)) item.place = Adrift{rng.within(100)};
    for (i32 i = rng.below(depth); i > 0; --i) item.contents.push_back(random_item(rng, depth - 1));
    return item;
}

inline Sample random_sample(u64 seed) {
    Rng rng(seed);
    Sample s{.alive = rng.chance(0.5F),
             .gold = static_cast<i64>(scramble(seed)),
             .bits = ~seed,
             .odds = rng.next() / 3.0,
             .mood = static_cast<Mood>(rng.below(2)),
             .nickname = std::string(rng.below(40), '"') + "é",
             .home = Name::from("home " + std::to_string(seed)),
             .motto = {"{} or {}", seed, Text::verbatim("{")},
             .hair = std::bit_cast<Color>(rng.next()),
             .luck = rng};
    if (rng.chance(0.5F)) s.age = static_cast<i16>(rng.next());
    s.span[1].y = rng.range(INT32_MIN, INT32_MAX);
    for (i32 i = rng.below(4); i > 0; --i) s.items.push_back(random_item(rng, 3));
    for (i32 i = rng.below(9); i > 0; --i) s.debts[Name::from(std::to_string(rng.next()))] = i;
    s.notes.resize(rng.below(300), 7);
    return s;
}

}  // namespace sample
