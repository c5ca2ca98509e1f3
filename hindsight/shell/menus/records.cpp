// Records and achievements, and the credits.
#include "hindsight/shell/menus/shell.hpp"

namespace hs {
namespace {

void licences_dialog(Shell& shell) {
    Dialog& d = shell.ui.dialog("licences", {.title = "Licences", .width = 320});
    d.text(licences(), Widget::Tone::faint, Align::left);
    if (d.dismissed()) shell.showing_licences = false;
}

}  // namespace

void records_page(Shell& shell) {
    const Profile& profile = *shell.host.profiles().find(*shell.host.player());
    const auto& [records, achievements] = shell.bundle.honours;
    Dialog& d = shell.ui.dialog("records", {.title = "Records", .width = 250});
    for (const auto& [name, record] : records) {
        const i64* best = profile.records.find(name);
        d.fact(record.title,
               !best ? Text("None yet") : (record.is_time ? as_time(*best) : Text(*best)),
               best ? Widget::Tone::accent : Widget::Tone::faint);
    }

    const auto earned = std::ranges::count_if(
        achievements, [&](const auto& entry) { return profile.achievements.contains(entry.name); });
    if (!achievements.empty())
        d.text({"Achievements: {} of {}", earned, achievements.size()}, Widget::Tone::accent);
    for (const auto& [name, achievement] : achievements)
        d.badge(achievement.title, achievement.description, profile.achievements.contains(name));
    finish_page(shell, Page::records, d);
}

void credits_page(Shell& shell) {
    Dialog& d = shell.ui.dialog("credits", {.title = "Credits", .width = 250});
    for (const Credit& credit : shell.bundle.presentation.credits) {
        d.text(credit.heading, Widget::Tone::accent);
        d.text({"{}\n", credit.text});
    }
    d.text("Made with Hindsight", Widget::Tone::faint);
    shell.extend(Page::credits, d);
    d.footer();
    d.row(2);
    if (d.dismissed()) shell.navigator.close();
    if (d.button("Licences")) shell.showing_licences = true;
    if (shell.showing_licences) licences_dialog(shell);
}

}  // namespace hs
