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
            "Click or tap where to go, and Wren throws at the nearest enemy. After using keys, "
            "click Wren "
            "first.");
    explain(d, "Pad or two thumbs", "The left stick moves and the right one throws.");
    explain(d, "Dash", "Shift, right click, a double tap, or A on a pad. Nothing can hurt a dash.");
}

void explain_rules(Dialog& d) {
    explain(d, "Magenta is danger", "Every enemy warns before it strikes. Traps hurt them too.");
    explain(d, "Loot fades", "Weapons run out. Food waits until Wren is hurt.");
    explain(d, "Chains", "Quick kills multiply the score. A wound ends the chain.");
    explain(d, "Sand", "The blue bar. Hold R, or X on a pad, to turn back time.");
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
        show("difficulties", {.title = "New Game", .width = 240, .shade = over_the_title},
             offer_difficulties);
    if (open == Leaflet::swarm)
        show("swarm", {.title = "The Swarm", .width = 220, .shade = over_the_title}, offer_swarm);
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
