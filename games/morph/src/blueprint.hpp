// A boss is grown from a code, which players can pass on: the same code is always the same boss.
#pragma once

#include "content.hpp"

namespace morph {

constexpr float slot_gap = 42;
constexpr u32 boss_seeds = 100'000;

struct BossCode {
    i32 rank = 0;
    u32 seed = 0;

    // As "12-00345".
    std::string str() const;
    static std::optional<BossCode> parse(std::string_view text);

    friend bool operator==(BossCode, BossCode) = default;
};
HS_FIELDS(BossCode, rank, seed);

struct Slot {
    Cell cell;  // from the core; x is forward
    Ref<Piece> piece;
    i32 beat = 0;  // when it fires; mirrored pieces share one
};

struct Blueprint {
    bool tall = false;
    bool mirrors_sides = false;
    bool mirrors_ends = false;
    std::vector<Slot> slots;  // without the core
    i32 budget = 0;
    i32 cost = 0;
    float speed = 0;
    std::vector<Ref<Behaviour>> plans;
    Ref<Pattern> core_gun;
    Ref<Pattern> carrier;
    Ref<Pattern> payload;
    Text name;
    Color color;
};

Blueprint grow_boss(const Content& content, BossCode code);

}  // namespace morph
