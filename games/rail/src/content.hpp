// What the files in content/ hold. Times are in ticks, and speeds in units a tick.
#pragma once

#include <hindsight/core/assets.hpp>
#include <hindsight/core/catalog.hpp>
#include <hindsight/core/text.hpp>
#include <hindsight/sim/cue.hpp>

#include "board.hpp"

namespace rail {

// There is one for each `Kind`, under its name.
struct Brick {
    Text title;
    Text blurb;
    i32 points = 10;
};
HS_FIELDS(Brick, title, blurb, points);

struct Powerup {
    Text title;
    Text blurb;
    Trick trick = Trick::none;
    Ref<Picture> picture;
    i32 shots = 0;  // it lasts for so many shots, or else for `ticks`
    i32 ticks = 0;
};
HS_FIELDS(Powerup, title, blurb, trick, picture, shots, ticks);

struct Transport {
    Ref<Picture> picture;
    Ref<Picture> livery;  // drawn over it, in the traffic's colour
    Ref<Cue> call;        // as it comes into sight
    Vec2 size;
    Vec2 eyes;
    float speed = 1;
    i32 drive = 0;  // if given, it drives for so long and then halts
    i32 halt = 0;
    float bob = 0;  // how far it rises and sinks
    i32 bob_ticks = 240;
    i32 followers = 0;
};
HS_FIELDS(Transport, picture, livery, call, size, eyes, speed, drive, halt, bob, bob_ticks,
          followers);

inline void validate(const Transport& transport, Validation& v) {
    v.require(transport.speed > 0, "speed", "must be above 0");
    v.require(transport.bob_ticks > 0, "bob_ticks", "must be above 0");
    v.require(transport.drive >= 0 && transport.halt >= 0, "halt", "cannot be below 0");
}

struct Parked {
    Ref<Transport> kind;
    Vec2 at;
};
HS_FIELDS(Parked, kind, at);

// One shot of a puzzle's solution.
struct Move {
    float x = 0;
    float aim = 0;     // in degrees to the right of straight up
    std::string slug;  // the letter of its colour
};
HS_FIELDS(Move, x, aim, slug);

struct Level {
    Text title;
    Text lesson;
    std::string grid;
    i32 par = 20;                         // shots
    std::vector<Ref<Transport>> traffic;  // these two are the world's, if left out
    std::optional<i32> headway;

    // A puzzle has these.
    std::string slugs;
    std::vector<Parked> parked;
    std::vector<std::vector<Move>> solutions;

    bool is_puzzle() const { return !slugs.empty(); }
};
HS_FIELDS(Level, title, lesson, grid, par, traffic, headway, slugs, parked, solutions);
void validate(const Level& level, Validation& v);

enum class Weather : u8 { clouds, petals, dust, snow, rain, stars };
HS_ENUM(Weather, clouds, petals, dust, snow, rain, stars);

struct World {
    Text title;
    Text tab;  // a word for it, on the map
    Text idea;
    Ref<Picture> backdrop;
    Weather weather = Weather::clouds;
    Sky sky;
    std::vector<Ref<Song>> songs;
    std::vector<Ref<Level>> levels;
    std::vector<Ref<Transport>> traffic;
    i32 headway = 240;  // between transports, as a level begins
    std::vector<Ref<Powerup>> powerups;
    std::vector<Kind> extras;  // for the endless line's boards
};
HS_FIELDS(World, title, tab, idea, backdrop, weather, sky, songs, levels, traffic, headway,
          powerups, extras);
void validate(const World& world, Validation& v);

struct Tuning {
    i32 first_counter = 3;
    i32 gauge = 20;         // bricks to fill it when the counter is 0
    i32 gauge_growth = 40;  // and so many more for each on the counter
    i32 lamps = 6;
    float slide_speed = 9;
    float turn_speed = 2;  // degrees
    float slug_speed = 18;
    i32 warp_ticks = 240;
    i32 warp_per_brick = 2;
    float thickest = 0.5F;  // the share of the headway that is left by a level's end
    i32 thickening_ticks = 5400;
    i32 gust_shots = 4;
    i32 par_ticks_a_shot = 210;
};
HS_FIELDS(Tuning, first_counter, gauge, gauge_growth, lamps, slide_speed, turn_speed, slug_speed,
          warp_ticks, warp_per_brick, thickest, thickening_ticks, gust_shots, par_ticks_a_shot);
void validate(const Tuning& tuning, Validation& v);

// What the bots care about.
struct Policy {
    bool minds_traffic = true;
    float pierce = 1;  // the worth of each brick that is pierced
    float cut = 1;     // and of each that falls; a rivet is worth several
    float bank = 1;    // a factor, for a shot that banks
    i32 solution = 0;  // which of a puzzle's they play
};
HS_FIELDS(Policy, minds_traffic, pierce, cut, bank, solution);

struct Track {
    Text title;
    Ref<Song> song;
};
HS_FIELDS(Track, title, song);

struct Content {
    Tuning tuning;
    Policy policy;
    Catalog<Brick> bricks;
    Catalog<Powerup> powerups;
    Catalog<Transport> transports;
    Catalog<Level> levels;
    Catalog<World> worlds;
    Catalog<Track> tracks;
    std::vector<Ref<World>> campaign;
    std::vector<Ref<World>> puzzle_books;
    std::vector<Text> ending;
};
HS_FIELDS(Content, tuning, policy, bricks, powerups, transports, levels, worlds, tracks, campaign,
          puzzle_books, ending);
void validate(const Content& content, Validation& v);

}  // namespace rail
