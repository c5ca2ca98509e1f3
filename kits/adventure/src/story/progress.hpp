// The durable part of a game: all that crosses from room to room, and all that a checkpoint keeps.
// It holds a `Position` by name, so that it outlives a patch.
#pragma once

#include "kits/adventure/src/story/model.hpp"

namespace adventure {

// Of an item that is no longer as it began. With neither, it is nowhere.
struct Whereabouts {
    bool in_hand = false;
    std::optional<Ref<Room>> room;
};
HS_FIELDS(Whereabouts, in_hand, room);

// Effects, whose names are checked as they are read.
struct Setup : std::string {};
Type describe(Tag<Setup>);

struct Progress {
    std::optional<Ref<Room>> room;  // none before the game has begun
    std::optional<Ref<Room>> came_from;
    std::optional<Ref<Time>> time;
    std::optional<Ref<Fate>> fate;
    Map<Ref<Flag>, u8> flags;
    Map<Ref<Puzzle>, u8> solved;
    Map<Ref<Happening>, u8> happened;
    Map<Ref<Happening>, u8> counting;
    Map<Ref<Room>, u8> seen;
    Map<Ref<Item>, Whereabouts> items;
    Map<Name, i32> said;  // how often each answer that has several sayings has been given
    Map<Ref<Puzzle>, i32> hints;
    i32 turns = 0;

    // Only for the checkpoints that content names.
    std::optional<Ref<Puzzle>> before;
    Setup setup;
    bool still = false;
};
HS_FIELDS(Progress, room, came_from, time, fate, flags, solved, happened, counting, seen, items,
          said, hints, turns, before, setup, still);

Position position_of(const Model& model, const Progress& progress);
void keep_position(const Model& model, const Position& at, Progress& progress);

}  // namespace adventure
