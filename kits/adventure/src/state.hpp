// The state of an adventure on its stage. A command changes `progress` at once; `shown` then
// catches up with it, a beat at a time.
#pragma once

#include "hindsight/core/cache.hpp"
#include "hindsight/shell/game.hpp"
#include "hindsight/sim/tile_grid.hpp"
#include "hindsight/sim/typing.hpp"
#include "kits/adventure/src/content.hpp"
#include "kits/adventure/src/story/tale.hpp"

namespace adventure {

struct Actions {
    Stick walk;
    Pointer point;
    Button choose;
    Button look;
    Button commands;
    Typing typing;
    std::string line;    // composed on the screen
    bool close = false;  // the list of commands, or the page that was asked for
};
HS_FIELDS(Actions, walk, point, choose, look, commands, typing, line, close);

struct Hero {
    Vec2 pos;
    Facing face = Facing::down;
    std::vector<Vec2> route;  // last first
    i32 walked = 0;           // ticks since it was last still
    i32 reaching = 0;         // ticks left
    bool on_errand = false;   // the route leads to where the next sentence is obeyed
    bool in_doorway = false;
};
HS_FIELDS(Hero, pos, face, route, walked, reaching, on_errand, in_doorway);

// The text under the picture, and the line that is being typed.
struct Console {
    std::string line;
    Words history;
    i32 recalled = 0;  // how far back in the history the line is from
    std::vector<Paragraph> rows;
    i32 fresh = 0;   // of the last rows: those of the latest reply
    i32 unread = 0;  // of those: the pages still to come
    bool raised = false;
    bool held = false;     // until the player has read it
    bool chained = false;  // the next reply is to the same line, and joins this one
    i32 age = 0;           // ticks since it last changed
};
HS_FIELDS(Console, line, history, recalled, rows, fresh, unread, raised, held, chained, age);

inline void validate(const Console& console, Validation& v) {
    v.require(console.unread >= 0 && console.unread <= console.fresh &&
                  console.fresh <= count(console.rows),
              "fresh", "does not fit the rows");
    v.require(console.recalled >= 0 && console.recalled <= count(console.history), "recalled",
              "is beyond the history");
}

// A beat that has yet to be shown.
struct Act {
    Name scene;
    std::vector<Paragraph> paragraphs;
    std::vector<Name> cues;
    Progress after;
};
HS_FIELDS(Act, scene, paragraphs, cues, after);

struct Actor {
    Name name;
    Name picture;
    Vec2 from;
    Vec2 to;
    i32 age = 0;
    i32 ticks = 1;
    bool flip = false;
    std::optional<float> depth;
    Name palette;
};
HS_FIELDS(Actor, name, picture, from, to, age, ticks, flip, depth, palette);

// A value on its way to another.
struct Glide {
    float now = 0;
    float goal = 0;
    float step = 1;

    void start(float to, i32 ticks) {
        goal = clamp(to, 0.0F, 1.0F);
        step = abs(goal - now) / to_float(max(ticks, 1));
    }
};
HS_FIELDS(Glide, now, goal, step);

// What lasts only as long as a scene.
struct Performance {
    Cursor<Scene> cursor;
    std::vector<Actor> actors;
    std::vector<Name> hidden;
    Name cut;  // the room that is shown in place of the player's
    std::optional<Name> song;
    bool has_changed = false;
    i32 skippable = 0;  // ticks for which another press skips it
};
HS_FIELDS(Performance, cursor, actors, hidden, cut, song, has_changed, skippable);

struct Veil {
    Glide fade, wipe, rain, distortion;
    Wipe from = Wipe::left;
    std::optional<Vec2> at;
    std::optional<float> radius;
};
HS_FIELDS(Veil, fade, wipe, rain, distortion, from, at, radius);

// The list of commands for those who point: for one thing, or for the whole room.
struct Menu {
    Name thing;
    i32 opened = 0;  // the tick, which tells one opening from the next
};
HS_FIELDS(Menu, thing, opened);

enum class Wish : u8 { nothing, save, load, quit, pause };
HS_ENUM(Wish, nothing, save, load, quit, pause);

struct State {
    Progress progress;
    Tale tale;
    Progress shown;
    std::vector<Act> acts;
    Performance scene;
    Veil veil;
    Hero hero;
    Console console;
    std::optional<Menu> menu;
    Wish wish = Wish::nothing;  // the page that a typed command has asked for
    Name speaker;
    Name last_solved;
    Vec2 pointer;
    bool doomed = false;
    bool has_won = false;

    Cache<std::pair<Name, u64>, TileGrid> floor;
    Cache<Position, std::string> advice;  // the expert's
};
HS_FIELDS(State, progress, tale, shown, acts, scene, veil, hero, console, menu, wish, speaker,
          last_solved, pointer, doomed, has_won, floor, advice);

// A patch that has moved the floor from under the hero sends the save back to the room's entrance.
void validate(const State& s, Validation& v);

struct View {
    // The steps taken in the list of commands.
    struct Composing {
        enum class Step : u8 { things, verbs, second_noun, topics, transcript };

        i32 opened = none;
        Step step = Step::things;
        Name thing;
        std::string start;  // of the line, before its second noun
        std::string typed;
        bool is_sent = false;
    };

    Composing composing;
    Wish granted = Wish::nothing;
    Name room;
    std::vector<i32> prop_since;  // the tick at which each of the room's props appeared
    std::optional<float> rise;    // of the panel, on its way to where it belongs
    std::string completed_line;
    std::string completion;
};

using Adventure = Game<Content, State, Actions, View>;

}  // namespace adventure
