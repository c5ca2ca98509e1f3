// A story as its author writes it; docs/adventure.md describes each key. Loading turns it into the
// `Model` that play uses.
#pragma once

#include "hindsight/core/catalog.hpp"
#include "hindsight/core/reader.hpp"
#include "hindsight/core/text.hpp"

namespace adventure {

using namespace hs;

// A string that remembers where it was written, as it is only understood once all has been read.
struct Line {
    std::string text;
    Place place;
};
Type describe(Tag<Line>);

// One string, or a list of them.
struct Lines : std::vector<Line> {};
Type describe(Tag<Lines>);

struct Case {
    Line when;
    Lines say;
    Line then;
    Line to;
    Line otherwise;
    Line first;
    Line as;
    Line lacking;
};
HS_FIELDS(Case, when, say, then, to, otherwise, first, as, lacking);

struct Answer {
    std::vector<Case> cases;
    Place place;
    bool is_bare = false;  // written as one string, which in an exit is a room
};
Type describe(Tag<Answer>);

using Answers = Map<Name, Answer>;

struct Thing {
    Line name;
    Line words;
    Answer look;
    Line when;
    Line here;
    Line leads;
    Answers on;
    Lines rooms;
    Line at;
    Line in;
    Map<Name, Line> where;
    Answers topics;
};
HS_FIELDS(Thing, name, words, look, when, here, leads, on, rooms, at, in, where, topics);

// Only items are catalogued, since they are the only things that a save refers to.
using Item = Thing;

struct Room {
    Line name;
    Line words;
    Line look;
    Answers exits;
    Line dark;
    Answers on;
    Map<Name, Thing> features;
};
HS_FIELDS(Room, name, words, look, exits, dark, on, features);

struct Time {
    i32 order = 0;
    std::string title;
    bool night = false;
};
HS_FIELDS(Time, order, title, night);

struct Flag {
    std::string note;
};
Type describe(Tag<Flag>);

struct Puzzle {
    i32 points = 0;
    i32 order = 0;
    Line when;
    Lines hints;
    Lines phrasings;
};
HS_FIELDS(Puzzle, points, order, when, hints, phrasings);

struct Happening {
    Line when;
    i32 after = 0;
    bool repeat = false;
    Lines warnings;
    Lines say;
    Line then;
};
HS_FIELDS(Happening, when, after, repeat, warnings, say, then);

inline void validate(const Happening& event, Validation& v) {
    v.require(event.after >= 0 && event.after < UINT8_MAX, "after", "must be from 0 to 254");
}

// A death or an ending.
struct Fate {
    std::string title;
    Line say;
};
HS_FIELDS(Fate, title, say);

enum class Trait : u8 {
    free,     // takes no time
    senses,   // is done from where one stands, and implies no tool
    holds,    // its first noun is the one that must be carried; otherwise it is the second
    joins,    // is a loose way to bring two things together
    travels,  // goes where the thing leads
    afar,     // may name what is elsewhere
    speaks,   // is addressed to whoever is there
    menu,     // is offered to those who point
    aside,    // is about the game, and may be done after a death
};
HS_ENUM(Trait, free, senses, holds, joins, travels, afar, speaks, menu, aside);

struct WrittenVerb {
    Line forms;
    Line like;
    Lines say;
    Lines alone;
    Lines pair;    // with two nouns
    Lines person;  // on a character
    Lines self;
    std::vector<Trait> is;
};
HS_FIELDS(WrittenVerb, forms, like, say, alone, pair, person, self, is);

struct Story {
    Line start;
    Line time;
    Line intro;
    Line doomed;
    Line abstract;
    Answers on;
};
HS_FIELDS(Story, start, time, intro, doomed, abstract, on);

// The kit's own content. Lists of words have commas between them.
struct Standard {
    Map<Name, WrittenVerb> verbs;
    Map<Name, Lines> messages;
    Map<Name, Thing> scenery;
    Map<Name, Line> directions;
    std::vector<std::string> synonyms;
    std::string articles;
    std::string prepositions;
    std::string openings;  // phrases that may come before a command
    std::string closings;  // and after one
    std::string fillers;   // words that may come anywhere in one
    std::string common;    // words that are never nouns
    std::string abstract;
};
HS_FIELDS(Standard, verbs, messages, scenery, directions, synonyms, articles, prepositions,
          openings, closings, fillers, common, abstract);

}  // namespace adventure
