// What Horde adds to the title and the pause screen: difficulties, the swarm, and how to play.
#include "view/view.hpp"

namespace horde {
namespace {

using Interface = Horde::Interface;
using Tone = Widget::Tone;

void warn_of_autosave(Dialog& d) { d.text("A new game replaces the autosave.", Tone::faint); }

// Each difficulty has a checkpoint of its own name.
void offer_difficulties(Interface& ui, Dialog& d) {
    for (const Ref<Difficulty> name : ui.content.difficulty_order) {
        if (d.item({ui[name].name, ui[name].note}, {.first = name == ui.content.difficulty}))
            ui.shell.new_game(name);
    }
    warn_of_autosave(d);
}

void offer_swarm(Interface& ui, Dialog& d) {
    d.text(
        "One life on the open moor, against a crowd that grows to ten thousand. Outlast each "
        "surge to choose a boon. Gather shards to ring a peal.\n");
    warn_of_autosave(d);
    if (d.button("Face the swarm")) ui.shell.new_game("swarm");
}

void explain(Dialog& d, const Text& heading, const Text& words) {
    d.text(heading, Tone::accent, Align::left);
    d.text(words, Tone::plain, Align::left);
}

void explain_controls(Dialog& d, const Keys& keys) {
    explain(d, "Keys and mouse", {"{} moves. Hold the left button to throw.", keys.move});
    explain(d, "Keys alone",
            {"{0} moves and {1} throw. Or {1} move and {2} throws ahead: hold it to strafe.",
             keys.move, keys.attack_toward, keys.fire});
    explain(d, "Mouse or touch alone",
            "Point where to go, and Wren throws at the nearest enemy. After using keys, click Wren "
            "first.");
    explain(d, "Pad or two thumbs", "The left stick moves and the right one throws.");
    explain(d, "Dash", "Shift, right click, A or a double tap. Nothing can hurt a dash.");
}

void explain_rules(Dialog& d) {
    explain(d, "Magenta is danger", "Every enemy warns before it strikes. Traps hurt them too.");
    explain(d, "Loot fades", "Weapons run out. Food waits until Wren is hurt.");
    explain(d, "Chains", "Quick kills multiply the score. A wound ends the chain.");
    explain(d, "Sand", "Hold R or X to turn back time, three seconds in each wave.");
    explain(d, "Candles",
            "Each buys another try at a wave. A boss relights them. With none left, the chapter "
            "begins again.");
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
        show("difficulties", {.title = "New Game", .width = 240}, offer_difficulties);
    if (open == Leaflet::swarm) show("swarm", {.title = "The Swarm", .width = 220}, offer_swarm);
    if (open == Leaflet::help)
        show("help", {.title = "How to Play", .width = 340, .least_height = 230}, offer_help);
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
