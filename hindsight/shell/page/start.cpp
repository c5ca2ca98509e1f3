// What `main` does in a browser, in place of obeying a command line. It returns at once, and the
// page then calls for each frame.
#include "hindsight/core/format.hpp"
#include "hindsight/platform/web/page.hpp"
#include "hindsight/platform/web/worklet.hpp"
#include "hindsight/shell/page/answers.hpp"
#include "hindsight/shell/page/page_game.hpp"

namespace hs {
namespace {

Result<> play_in_page(const Definition& definition, const Embedded& own) {
    auto bundle = Bundle::load(definition, own);
    if (!bundle) return fail(bundle);
    const auto game = std::make_shared<PageGame>(std::move(*bundle));
    if (auto opened = game->open(); !opened) return opened;

    page::answer_with({
        .status = [game] { return to_rough_json(status_of(game->cabinet())); },
        .replay =
            [game](const Bytes& file) { return to_rough_json(replay_in(game->cabinet(), file)); },
    });
    game->cabinet().window().run(0, [game](double seconds) { return game->frame(seconds); });
    return {};
}

}  // namespace

// The pack is a file of its own, so a content edit links nothing and the two download side by side.
Embedded embedded() {
    static const page::Delivery delivery = page::take_delivery();
    return {delivery.name, delivery.code_stamp, delivery.pack};
}

int run_command_line(const Definition& game, const Embedded& own, int /*argc*/, char** /*argv*/) {
    const Result<> started =
        worklet::is_here() ? perform_in_worklet(own.pack) : play_in_page(game, own);
    if (!started) print_error(started.error().message);
    return started ? 0 : 1;
}

}  // namespace hs
