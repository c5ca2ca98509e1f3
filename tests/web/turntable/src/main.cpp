// A game with what the real ones lack: a recorded song, a site lock, and ways to fail an assertion.
#include <hindsight/hindsight.hpp>
using namespace hs;

struct Content {
    i32 most_turns = 0;
};
HS_FIELDS(Content, most_turns);

struct State {
    i32 turns = 0;
};
HS_FIELDS(State, turns);

struct Actions {
    Button scratch;
};
HS_FIELDS(Actions, scratch);

using Turntable = Game<Content, State, Actions>;

void update(State& s, Turntable::Tick& t) {
    HS_ASSERT(!t.input.scratch.pressed, "the record is scratched");
    HS_ASSERT(s.turns <= t.content.most_turns, "the record is worn out");
    s.turns += 1;
}

void draw(const State& /*s*/, Turntable::Frame& c) { c.music("theme"); }

int main(int argc, char** argv) {
    const auto listen = [](const State&, Turntable::BotTurn&) { return Actions{}; };
    return run(
        Turntable{.title = "<Turn & table>", .update = update, .draw = draw, .expert = listen},
        argc, argv);
}
