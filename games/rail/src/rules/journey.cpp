// The way from level to level: beginning, winning and losing one, and the route map.
#include <hindsight/core/format.hpp>

#include <algorithm>

#include "rules/rules.hpp"

namespace rail {
namespace {

constexpr i32 celebration_ticks = 95;
constexpr i32 marksman_shots = 10;
constexpr i32 long_haul_rounds = 12;
constexpr i32 nest_egg = 10;

Meter fresh_meter(const Content& content) { return {.counter = content.tuning.first_counter}; }

Mode usual_mode(const Progress& progress) {
    return progress.prefers_relaxed ? Mode::relaxed : Mode::campaign;
}

void relax(Progress& progress, bool wanted) {
    progress.prefers_relaxed = wanted;
    progress.mode = usual_mode(progress);
}

void lay_board(State& s, Tick& t) {
    Stage& stage = s.stage;
    if (is_endless(s)) {
        const i32 round = s.progress.endless.round;
        stage.name = Name::from(formatted("round_{}", round + 1));
        stage.world = t.content.campaign[round % count(t.content.campaign)];
        stage.board = generate_board(t.rng, round, t[stage.world].extras);
        return;
    }
    const Ref<Level> level = level_of(s.progress, t.content);
    if (t[level].is_puzzle() != is_puzzle(s))
        s.progress.mode = is_puzzle(s) ? usual_mode(s.progress) : Mode::puzzle;
    s.progress.level = level;
    stage.name = level;
    stage.world = place_of(level, t.content).world;
    stage.board = *read_board(t[level].grid);
}

void begin(State& s, Tick& t) {
    enter(s, t);
    t.checkpoint();
}

void add_to(Tally& total, const Tally& tally) {
    for (const auto part : {&Tally::shots, &Tally::hits, &Tally::banks, &Tally::dropped,
                            &Tally::accidents, &Tally::ticks, &Tally::score})
        total.*part += tally.*part;
    total.best_chain = max(total.best_chain, tally.best_chain);
}

void keep_best(State& s, Tick& t) {
    const Medals won = medals_for(s, t.content);
    Best& best = s.progress.cleared[level_of(s.progress, t.content)];
    best.medals = {best.medals.courtesy || won.courtesy, best.medals.thrift || won.thrift,
                   best.medals.haste || won.haste};
    if (s.progress.mode == Mode::campaign) best.score = max(best.score, s.stage.tally.score);
    if (won.number() == 3) t.achieve("full_set");
}

bool has_cleared(const Progress& progress, std::span<const Ref<World>> worlds,
                 const Content& content) {
    return std::ranges::all_of(worlds, [&](Ref<World> world) {
        return std::ranges::all_of(content.worlds[world].levels, [&](Ref<Level> level) {
            return progress.cleared.contains(level);
        });
    });
}

void report_honours(const State& s, Tick& t) {
    const Progress& progress = s.progress;
    const Tally& tally = s.stage.tally;
    i32 score = 0;
    i32 puzzles = 0;
    for (const auto& [level, best] : progress.cleared) {
        score += best.score;
        puzzles += i32{t[level].is_puzzle()};
    }
    t.record("score", score);
    t.record("medals", medals_won(progress));
    t.record("puzzles", puzzles);
    t.record("chain", tally.best_chain);
    if (tally.shots >= marksman_shots && tally.hits == tally.shots) t.achieve("dead_eye");
    if (tally.banks >= marksman_shots / 2) t.achieve("cushion");
    if (meter_of(s).counter >= nest_egg) t.achieve("nest_egg");
    if (has_cleared(progress, std::span(t.content.campaign).first(1), t.content))
        t.achieve("first_line");
    if (has_cleared(progress, t.content.campaign, t.content)) t.achieve("terminus");
    if (has_cleared(progress, t.content.puzzle_books, t.content)) t.achieve("thinker");
}

// A game over costs the counter, and on the endless line the whole run.
void recover(State& s, Tick& t) {
    if (s.phase != Phase::lost) return;
    if (is_endless(s)) s.progress.endless = {};
    meter_of(s) = fresh_meter(t.content);
}

void open_map(State& s, Tick& t) {
    recover(s, t);
    s.progress.mode = usual_mode(s.progress);
    set_phase(s, Phase::map);
}

void retry(State& s, Tick& t) {
    recover(s, t);
    begin(s, t);
}

void proceed(State& s, Tick& t) {
    if (is_endless(s)) return begin(s, t);
    const auto next = level_after(level_of(s.progress, t.content), t.content);
    if (!next) return is_puzzle(s) ? open_map(s, t) : set_phase(s, Phase::ending);
    s.progress.level = next;
    begin(s, t);
}

void obey_on_map(State& s, Tick& t, const Command& command) {
    Progress& progress = s.progress;
    const Ref<Level> level(command.level);
    if (command.order == Order::play && t.content.levels.find(level) &&
        is_open(level, progress, t.content)) {
        progress.level = level;
        begin(s, t);
    }
    if (command.order == Order::relax) relax(progress, progress.mode != Mode::relaxed);
    if (command.order == Order::endless) {
        progress.mode = Mode::endless;
        begin(s, t);
    }
}

// The first level of these worlds that is still to be cleared, or else their first.
Ref<Level> next_in(std::span<const Ref<World>> worlds, const Progress& progress,
                   const Content& content) {
    for (const Ref<World> world : worlds) {
        for (const Ref<Level> level : content.worlds[world].levels) {
            if (!progress.cleared.contains(level)) return level;
        }
    }
    return content.worlds[worlds[0]].levels[0];
}

// A game that is already in that mode goes on from where it was.
void take_up(State& s, Tick& t, Mode mode) {
    Progress& progress = s.progress;
    if (progress.mode == mode) return;
    recover(s, t);
    progress.mode = mode;
    if (mode != Mode::endless) {
        const bool wants_puzzle = mode == Mode::puzzle;
        if (!wants_puzzle) relax(progress, mode == Mode::relaxed);
        if (t[level_of(progress, t.content)].is_puzzle() != wants_puzzle) {
            progress.level = next_in(wants_puzzle ? t.content.puzzle_books : t.content.campaign,
                                     progress, t.content);
        }
    }
    begin(s, t);
}

void obey(State& s, Tick& t, const Command& command) {
    if (command.order == Order::to_relaxed) return take_up(s, t, Mode::relaxed);
    if (command.order == Order::to_puzzles) return take_up(s, t, Mode::puzzle);
    if (command.order == Order::to_endless) return take_up(s, t, Mode::endless);
    if (s.phase == Phase::map) return obey_on_map(s, t, command);
    if (command.order == Order::open_map) return open_map(s, t);
    if (command.order == Order::proceed && s.phase == Phase::statistics) return proceed(s, t);
    if (command.order == Order::relax && s.phase == Phase::lost && !is_endless(s)) {
        relax(s.progress, true);
        return retry(s, t);
    }
    if (command.order == Order::retry) retry(s, t);
}

// A pointer that nobody has moved, or that a dialog is keeping, lies on or past the screen's edge.
void watch_mouse(Mouse& mouse, Vec2 pos) {
    mouse.has_moved = pos != mouse.pos && pos.x > 0 && pos.y > 0;
    if (mouse.has_moved) mouse = {pos, true, true};
}

}  // namespace

void set_phase(State& s, Phase phase) {
    s.phase = phase;
    s.phase_age = 0;
}

void clear_stage(State& s, Tick& t) {
    Progress& progress = s.progress;
    add_to(progress.total, s.stage.tally);
    if (is_endless(s)) {
        progress.endless.round += 1;
        progress.endless.score += s.stage.tally.score;
        t.record("rounds", progress.endless.round);
        t.record("endless_score", progress.endless.score);
        if (progress.endless.round >= long_haul_rounds) t.achieve("long_haul");
    } else {
        keep_best(s, t);
    }
    report_honours(s, t);
    s.stage.capsules.clear();
    s.stage.past.clear();
    set_phase(s, Phase::cleared);
    t.cue("cleared");
    t.checkpoint();
}

void lose(State& s, Tick& t) {
    add_to(s.progress.total, s.stage.tally);
    if (is_endless(s)) t.record("endless_score", s.progress.endless.score + s.stage.tally.score);
    set_phase(s, Phase::lost);
    t.cue("game_over");
}

void start(State& s, Tick& t) {
    s.progress.meter = s.progress.endless.meter = fresh_meter(t.content);
    enter(s, t);
}

void enter(State& s, Tick& t) {
    s.stage = {};
    lay_board(s, t);
    s.stage.bricks_at_start = s.stage.board.remaining();
    load_gun(s, t);
    start_traffic(s, t);
    set_phase(s, Phase::play);
}

void update(State& s, Tick& t) {
    s.phase_age += 1;
    s.stage.changes.clear();
    watch_mouse(s.mouse, t.input.point.pos());
    if (t.input.command.order != Order::none) return obey(s, t, t.input.command);
    if (s.phase == Phase::play) return play(s, t);
    move_traffic(s, t);
    if (s.phase != Phase::cleared || s.phase_age < celebration_ticks) return;
    set_phase(s, Phase::statistics);
    t.cue("statistics");
}

}  // namespace rail
