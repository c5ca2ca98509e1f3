// A game whose content the tests write, and then build.
#include <hindsight/hindsight.hpp>

namespace {

using namespace hs;

struct Content {
    i32 lives = 0;
};
HS_FIELDS(Content, lives);

struct Nothing {};
HS_FIELDS(Nothing);

using Draft = Game<Content, Nothing, Nothing>;

}  // namespace

int main(int argc, char** argv) {
    const Draft draft{
        .update = [](Nothing&, Draft::Tick&) {},
        .draw = [](const Nothing&, Canvas& c) { c.sprite("hero", {}); },
        .counts = [](const Content& content) { return Metrics{{"lives", content.lives}}; },
    };
    return run(draft, argc, argv);
}
