// What Horde adds to the title and the pause screen: difficulties, the swarm, and how to play.
#include "view/view.hpp"

namespace horde {
namespace {

using Interface = Horde::Interface;
using Tone = Widget::Tone;

constexpr float over_the_title = 0.92F;

// Each difficulty has a checkpoint of its own name.
void offer_difficulties(Interface& ui, Dialog& d) {
    for (const Ref<Difficulty> name : ui.content.difficulty_order) {
        if (d.item({ui[name].name, ui[name].note}, {.first = name == ui.content.difficulty}))
            ui.shell.new_game(name);
    }
    d.text("This replaces the autosave of any game in progress.", Tone::warning);
}

void offer_swarm(Interface& ui, Dialog& d) {
    d.text(
        "One life on the open moor, against a crowd that grows to ten thousand. Outlast each "
        "surge to choose a boon. Gather shards to set off a shock wave.\n");
    d.text("It is not autosaved, so your campaign stays as it is.", Tone::faint);
    if (d.button("Face the swarm")) ui.shell.new_game("swarm");
}

struct Lesson {
    Ref<Picture> picture;
    Text heading;
    Text words;
};

void explain(Dialog& d, const std::array<Lesson, 3>& lessons) {
    d.row(count(lessons));
    for (const Lesson& lesson : lessons) d.picture(lesson.picture);
    d.row(count(lessons));
    for (const Lesson& lesson : lessons) d.text(lesson.heading, Tone::accent);
    d.row(count(lessons));
    for (const Lesson& lesson : lessons) d.text(lesson.words);
}

// The lines are broken by hand, since those of neighbouring lessons would otherwise touch.
void explain_controls(Dialog& d, const Keys& keys) {
    explain(
        d, {{{"help_mouse",
              "Keys and mouse",
              {"{} moves.\nHold the left button to\nthrow at the pointer.", keys.move}},
             {"help_arrows",
              "Two sets of keys",
              {"{} moves.\n{} throw, in any\nof eight directions.", keys.move, keys.attack_toward}},
             {"help_facing",
              "Facing fire",
              {"{} move.\n{} throws ahead.\nHold it to strafe.", keys.attack_toward, keys.fire}}}});
    d.text(" ");
    explain(d,
            {{{"help_pointer", "Mouse or touch alone",
               "Click or tap where to go.\nWren throws for himself.\nAfter keys, click him first."},
              {"help_sticks", "Pad or two thumbs",
               "The left stick or thumb\nmoves, and the right\none throws."},
              {"help_dash", "Dash",
               "Shift, right click, a\ndouble tap, or A on a pad.\nNothing can hurt a dash."}}});
}

void explain_rules(Dialog& d) {
    explain(
        d,
        {{{"shot_skull", "Magenta is danger",
           "Every enemy warns\nbefore it strikes.\nTraps hurt them too."},
          {"chest", "Loot fades", "Take it while it lasts.\nOnly food waits, until\nWren is hurt."},
          {"pickup_axe", "Weapons run out",
           "Then Wren goes back\nto his knife, which\nnever does."}}});
    d.text(" ");
    explain(
        d,
        {{{"icon_skull", "Chains",
           "Quick kills multiply the\nscore, up to five times.\nA wound ends the chain."},
          {"help_sand", "Sand",
           "The blue bar. Hold R,\nor X on a pad, to spend it\nand turn back time."},
          {"hud_candle", "Candles",
           "Each retries a wave, and a\nboss relights them. With\nnone, the chapter restarts."}}});
}

void offer_help(Interface& ui, Dialog& d) {
    d.tabs(ui.view.help_tab, std::array<Text, 2>{"Controls", "Rules"});
    if (ui.view.help_tab == 0) return explain_controls(d, ui.view.keys);
    explain_rules(d);
}

void show_leaflet(Interface& ui) {
    Leaflet& open = ui.view.leaflet;
    const auto show = [&](Name name, const DialogStyle& style, auto fill) {
        Dialog& d = ui.dialog(name, style);
        fill(ui, d);
        if (d.dismissed()) open = Leaflet::none;
    };
    if (open == Leaflet::difficulties)
        show("difficulties", {.title = "New Game", .width = 240, .shade = over_the_title},
             offer_difficulties);
    if (open == Leaflet::swarm)
        show("swarm", {.title = "The Swarm", .width = 220, .shade = over_the_title}, offer_swarm);
    if (open == Leaflet::help)
        show("help", {.title = "How to Play", .width = 450, .least_height = 240}, offer_help);
}

}  // namespace

void note_keys(Frame& c) {
    if (c.view.leaflet != Leaflet::help || c.device >= Device::pad) return;
    c.view.keys = {c.prompt(&Actions::move), c.prompt(&Actions::attack_toward),
                   c.prompt(&Actions::fire)};
}

void extend_title(const State& /*unused*/, Interface& ui, Dialog& d) {
    d.row(3);
    if (d.button("Difficulty")) ui.view.leaflet = Leaflet::difficulties;
    if (d.button("Swarm")) ui.view.leaflet = Leaflet::swarm;
    if (d.button("How to play")) ui.view.leaflet = Leaflet::help;
    show_leaflet(ui);
}

void extend_pause(const State& /*unused*/, Interface& ui, Dialog& d) {
    if (d.button("How to play")) ui.view.leaflet = Leaflet::help;
    show_leaflet(ui);
}

}  // namespace horde
