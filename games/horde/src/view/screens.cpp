// The screens that end a run, the hints that teach it, and its music.
#include "view/view.hpp"

namespace horde {
namespace {

constexpr i32 dying_ticks = 30;
constexpr i32 dash_lesson_wave = 2;
constexpr i32 rewind_lesson_wounds = 2;
constexpr i32 first_siege_wave = 6;
constexpr float full_house = 14;  // this many foes bring in every layer of the music

void list_deeds(const State& s, Dialog& d) {
    const i32 seconds = s.tally.ticks / ticks_per_second;
    d.fact("Score", grouped(s.score), Widget::Tone::accent);
    d.fact("Slain", grouped(s.tally.kills));
    d.fact("Longest chain", Text(s.tally.best_chain));
    d.fact("Wounds", Text(s.tally.wounds));
    d.fact("Retries", Text(s.tally.retries));
    d.fact("Time", {"{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10});
    d.footer();
}

}  // namespace

void show_ending(const State& s, Horde::Interface& ui) {
    const bool won = s.phase == Phase::won;
    if (!won && (s.phase != Phase::dead || s.phase_age < dying_ticks)) return;
    Dialog& d = ui.dialog(won ? Name("won") : Name("fallen"),
                          {.title = won ? Text("The Bell Is Silent") : Text("Wren Has Fallen"),
                           .width = 190,
                           .shade = 0.45F});
    list_deeds(s, d);
    if (!won && d.button("Try this wave again")) ui.next.retry = true;
    if (won && d.button("Credits")) ui.shell.open(Page::credits);
    if (d.button("Quit to the title")) ui.shell.to_title();
}

void teach(const State& s, Frame& c) {
    if (s.phase != Phase::announce && s.phase != Phase::fight) return;
    if (!s.foes.empty()) c.hint("Throw", &Actions::attack, &Actions::attack_toward);
    c.hint("Move", &Actions::move);
    if (c.content.number_of(s.progress.wave) == dash_lesson_wave)
        c.hint("Dash through danger", &Actions::dash);
    if (s.hero.safety > 0 && s.sand > 0 && s.tally.wounds >= rewind_lesson_wounds)
        c.hint("Hold to turn back time", &ShellActions::rewind_time);
}

void play_music(const State& s, Frame& c) {
    const i32 wave = c.content.number_of(s.progress.wave);
    const float danger = s.phase == Phase::fight
                             ? 0.35F + 0.65F * min(to_float(s.foes.size()) / full_house, 1.0F)
                             : 0.15F;
    if (!c.playing) return c.music("title");
    if (s.phase == Phase::won) return c.music("dawn");
    if (wave < count(c.content.campaign))
        return c.music(wave < first_siege_wave ? Ref<Song>("battle") : Ref<Song>("siege"), danger);

    // The bell dies in silence.
    for (Row<const Foe> foe : s.foes) {
        const Enemy& enemy = c[foe.kind];
        if (enemy.boss) c.music("boss", foe.mind.plan == enemy.boss->rage_plan ? 1 : 0.55F);
    }
}

}  // namespace horde
