// All of an adventure's content: the story, the stage, and what loading works out from them.
#pragma once

#include "kits/adventure/src/stage/staging.hpp"
#include "kits/adventure/src/story/model.hpp"

namespace hs {
class Directory;
}

namespace adventure {

struct Compiled : std::shared_ptr<const Model> {};
Type describe(Tag<Compiled>);

struct Content {
    Story story;
    Catalog<Time> times;
    Catalog<Flag> flags;
    Catalog<Room> rooms;
    Map<Name, Thing> scenery;
    Catalog<Item> items;
    Map<Name, Thing> characters;
    Catalog<Puzzle> puzzles;
    Catalog<Happening> events;
    Catalog<Fate> endings;
    Catalog<Fate> deaths;
    Map<Name, WrittenVerb> verbs;
    Map<Name, Lines> messages;
    Standard standard;
    Stage stage;
    Compiled model;
};
HS_FIELDS(Content, story, times, flags, rooms, scenery, items, characters, puzzles, events, endings,
          deaths, verbs, messages, standard, stage, model);

// Makes the model, and ties the stage to it.
void prepare(Content& content, const Directory& directory, Problems& problems);

}  // namespace adventure
