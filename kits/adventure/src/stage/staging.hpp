// A stage as its author writes it; docs/adventure_stage.md describes each key.
#pragma once

#include "hindsight/core/assets.hpp"
#include "hindsight/render/filter.hpp"
#include "hindsight/sim/cue.hpp"
#include "hindsight/sim/honours.hpp"
#include "hindsight/sim/plan.hpp"
#include "kits/adventure/src/story/logic.hpp"
#include "kits/adventure/src/story/written.hpp"

namespace adventure {

constexpr Cell screen_size{640, 360};
constexpr float zoom = 2;
constexpr Vec2 view_size{320, 144};  // of a room, in its own pixels

template <class T>
using Maybe = std::optional<Ref<T>>;

// A condition. Its test is filled in once the story has been read.
struct When {
    Line line;
    Test test;
};
Type describe(Tag<When>);

// The first whose condition holds, or null.
template <class T>
const T* first_holding(const std::vector<T>& options, const Position& at) {
    for (const T& option : options) {
        if (option.when.test.holds(at)) return &option;
    }
    return nullptr;
}

enum class Facing : u8 { down, up, left, right };
HS_ENUM(Facing, down, up, left, right);

using Polygon = std::vector<Vec2>;

struct Tint {
    When when;
    Name palette;
};
HS_FIELDS(Tint, when, palette);

struct Tune {
    When when;
    Maybe<Song> song;
};
HS_FIELDS(Tune, when, song);

struct Ambience {
    When when;
    Ref<Sound> sound;
    float volume = 1;
};
HS_FIELDS(Ambience, when, sound, volume);

struct Weather {
    When when;
    float rain = 0;
    float wind = 0;
    float distortion = 0;
    Vec2 at = view_size / 2;
    float radius = view_size.x / 2;
};
HS_FIELDS(Weather, when, rain, wind, distortion, at, radius);

struct Prop {
    Name name;
    Ref<Picture> picture;
    std::optional<Vec2> at;
    When when;
    std::optional<float> depth;
    bool flip = false;
    Name palette;
    Vec2 drift;
};
HS_FIELDS(Prop, name, picture, at, when, depth, flip, palette, drift);

struct Spot {
    std::optional<Rect> area;
    std::optional<Vec2> stand;
    std::optional<Facing> face;
    Maybe<Picture> picture;
    Maybe<Picture> talk;
    Vec2 at;
    std::optional<float> depth;
    bool flip = false;
};
HS_FIELDS(Spot, area, stand, face, picture, talk, at, depth, flip);

struct Doorway {
    std::optional<Rect> area;
    Vec2 stand;
};
HS_FIELDS(Doorway, area, stand);

struct Block {
    Polygon area;
    When when;
};
HS_FIELDS(Block, area, when);

struct Setting {
    Maybe<Picture> backdrop;
    Vec2 size = view_size;
    std::vector<Polygon> walk;
    std::vector<Block> blocks;
    Vec2 start{160, 125};
    bool indoors = false;
    float scale = 1;
    Maybe<Cue> step;
    std::vector<Prop> props;
    Map<Name, Doorway> exits;
    Map<Name, Spot> spots;
    std::vector<Tint> tints;
    std::vector<Tune> music;
    std::vector<Ambience> loops;
    std::vector<Weather> weather;
};
HS_FIELDS(Setting, backdrop, size, walk, blocks, start, indoors, scale, step, props, exits, spots,
          tints, music, loops, weather);

inline void validate(const Setting& room, Validation& v) {
    constexpr float longest = 4096;
    v.require(Rect{view_size, {longest, longest}}.contains(room.size), "size",
              "must be at least [320, 144], and under 4096 a side");
    v.require(room.scale > 0, "scale", "must be above 0");
    v.require(room.blocks.size() <= 64, "blocks", "may be 64 at most");
}

struct Views {
    Maybe<Picture> down;
    Maybe<Picture> up;
    Maybe<Picture> side;

    Maybe<Picture> facing(Facing face) const {
        const Maybe<Picture>& own = face == Facing::down ? down : face == Facing::up ? up : side;
        return own ? own : side;
    }
};
HS_FIELDS(Views, down, up, side);

struct Costume {
    When when;
    Views stand;
    Views walk;
    Views reach;
};
HS_FIELDS(Costume, when, stand, walk, reach);

struct Light {
    When when;
    Ref<Picture> picture;
    Name palette;
    Vec2 at;
};
HS_FIELDS(Light, when, picture, palette, at);

struct HeroStyle {
    float speed = 1;
    std::vector<Costume> looks;
    std::vector<Light> lights;
};
HS_FIELDS(HeroStyle, speed, looks, lights);

inline void validate(const HeroStyle& hero, Validation& v) {
    v.require(hero.speed >= 0.1F && hero.speed <= 2, "speed", "must be from 0.1 to 2");
}

struct TitleStyle {
    Name room;
    Line setup;
    Maybe<Song> song;
};
HS_FIELDS(TitleStyle, room, setup, song);

struct StageCues {
    Maybe<Cue> score, take, step, key, puzzled, death, ending;
};
HS_FIELDS(StageCues, score, take, step, key, puzzled, death, ending);

struct Lettering {
    Ref<Font> font = "default";
    Color paper = rgb(0x14111c);
    Color edge = rgb(0x3a3048);
    Color ink = rgb(0xe8dcc4);
    Color faint = rgb(0x8d8298);
    Color accent = rgb(0xf0b45a);
};
HS_FIELDS(Lettering, font, paper, edge, ink, faint, accent);

// The verbs of a scene.
struct Walk {
    Vec2 to;
    std::optional<Facing> face;
};
HS_FIELDS(Walk, to, face);

struct Hide {
    Name what;
};
HS_FIELDS(Hide, what);

struct Show {
    Name what;
};
HS_FIELDS(Show, what);

struct Play {
    Ref<Picture> picture;
    std::optional<Vec2> at;
    std::optional<Vec2> to;
    i32 over = 0;
    bool flip = false;
    std::optional<float> depth;
    Name palette;
    Name actor;
    bool wait = true;
};
HS_FIELDS(Play, picture, at, to, over, flip, depth, palette, actor, wait);

struct Say {};
HS_FIELDS(Say);

struct Change {};
HS_FIELDS(Change);

struct Cut {
    Ref<Setting> room;
};
HS_FIELDS(Cut, room);

struct Effect {
    std::optional<float> fade, wipe, rain, distortion;
    std::optional<Vec2> at;
    std::optional<float> radius;
    std::optional<Wipe> from;
    i32 over = 0;
    bool wait = true;
};
HS_FIELDS(Effect, fade, wipe, rain, distortion, at, radius, from, over, wait);

struct Music {
    Maybe<Song> song;
};
HS_FIELDS(Music, song);

// Content knows a verb by its struct's name, and the engine has types of these names.
namespace steps {

struct Place {
    Vec2 at;
    std::optional<Facing> face;
};
HS_FIELDS(Place, at, face);

struct Cue {
    Ref<hs::Cue> cue;
    std::optional<Vec2> at;
};
HS_FIELDS(Cue, cue, at);

}  // namespace steps

using Scene =
    Plan<Walk, steps::Place, Hide, Show, Play, Say, Change, Cut, Effect, steps::Cue, Music>;

// What loading works out, so that rules need no pictures and no names.
struct Fittings {
    struct Measure {
        Rect bounds;  // about its origin
        i32 ticks = 1;
    };

    // The entity of each of a staged room's spots, and the direction of each of its exits.
    struct Ties {
        std::vector<i32> spots;
        std::vector<i32> exits;
    };

    std::vector<Measure> measures;
    NameIndex pictures;
    std::vector<Ties> ties;  // for each room of the story
    Font font;
    Position title;
    Setting bare;  // stands in for a room that is not staged
    bool keeps_a_record = false;

    Measure measure(Name picture) const {
        const i32 found = pictures.find(picture);
        return found == NameIndex::absent ? Measure{} : measures[found];
    }
};
Type describe(Tag<Fittings>);

struct Stage {
    Name palette;
    std::vector<Tint> tints;
    std::vector<Tune> music;
    std::vector<Ambience> loops;
    std::vector<Weather> weather;
    TitleStyle title;
    StageCues cues;
    Map<Ref<Item>, Ref<Picture>> icons;
    Map<Ref<Fate>, Ref<Picture>> cards;
    Lettering text;
    HeroStyle hero;
    Catalog<Setting> rooms;
    Catalog<Scene> scenes;
    Fittings fittings;

    const Setting& setting(Name room) const {
        const Setting* found = rooms.find(Ref<Setting>(room));
        return found ? *found : fittings.bare;
    }
};
HS_FIELDS(Stage, palette, tints, music, loops, weather, title, cues, icons, cards, text, hero,
          rooms, scenes, fittings);

}  // namespace adventure
