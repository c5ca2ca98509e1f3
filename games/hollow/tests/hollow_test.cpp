// The story as a whole: that it can be won from anywhere, and that it understands its players.
#include <nlohmann/json.hpp>

#include "kits/adventure/src/solver/planner.hpp"
#include "kits/adventure/src/view/view.hpp"
#include "kits/adventure/tests/player.hpp"

namespace adventure::trial {
namespace {

using testing::HasSubstr;

const std::vector<Moment>& walkthrough() {
    static const std::vector<Moment> moments = walk_through(*own_content().model, {});
    return moments;
}

std::string played(const std::string& folder) { return test::run({folder + "/hollow", "sim"}).out; }

TEST(Hollow, TheExpertWinsByTypingAndWalking) {
    EXPECT_THAT(played(HS_BIN), HasSubstr(R"("outcome": "won")"));
}

#ifdef HS_REFERENCE_BIN
TEST(Hollow, AnotherCompilerPlaysTheSameGame) {
    EXPECT_EQ(played(HS_BIN), played(HS_REFERENCE_BIN));
}
#else
// This is about the content, and would take minutes under the sanitizers.
TEST(Hollow, CheckFindsNoDeadEndAndEnoughOfEverything) {
    const test::Finished check = test::run({HS_BIN "/hollow", "check"});
    ASSERT_EQ(check.status, 0) << check.err;
    const auto counts = nlohmann::json::parse(check.out)["counts"];
    for (const auto& [name, least] : {std::pair{"rooms", 16},
                                      {"items", 24},
                                      {"puzzles", 25},
                                      {"characters", 3},
                                      {"words", 1500},
                                      {"songs", 6},
                                      {"prose", 12'000},
                                      {"endings", 2}})
        EXPECT_GE(counts[name], least) << name;
}
#endif

TEST(Hollow, EachPuzzleTakesEightPhrasings) {
    for (const auto& [id, puzzle] : own_content().puzzles)
        EXPECT_GE(puzzle.phrasings.size(), 8) << id.text();
    EXPECT_THAT(faults_of_phrasings(own_content(), walkthrough()), testing::IsEmpty());
}

// Each row is a checkpoint or "-", a line, and perhaps words that its reply must hold.
TEST(Hollow, LinesThatPlayersHaveTypedAreUnderstood) {
    const auto bundle = loaded().value();
    std::map<std::string, Moment> starts{{"-", {}}};
    for (const auto& [name, progress] : bundle->checkpoints) {
        Simulation run(bundle->game.rules, bundle->content.object(), 1);
        run.resume({{}, *progress});
        const State& s = run.facts().state.as<State>();
        starts[name.str()] = {s.progress, s.tale};
    }
    for (const std::string& row :
         split(test::read_text(HS_SOURCE "/games/hollow/tests/lines.tsv"), '\n')) {
        const Words cells = split(row, '\t');
        Player p(starts.at(cells.at(0)));
        const std::string reply = p(cells.at(1));
        EXPECT_EQ(name_of(p.status), "ok") << row << "\n" << reply;
        EXPECT_THAT(reply, HasSubstr(cells.size() > 2 ? cells[2] : "")) << row;
    }
}

TEST(Hollow, ALoneNameIsNeverMendedIntoAVerb) {
    for (const char* name : {"Dot", "truck"}) {
        Player p(walkthrough().front());
        p(name);
        EXPECT_EQ(name_of(p.status), "not_here") << name;
    }
}

// The solver's proof is about its moves, so typing one must do just what the solver takes it to.
TEST(Hollow, EveryMoveDoesWhatTheSolverThinks) {
    const Model& model = *own_content().model;
    Rng rng(1);
    Words faults;
    for (std::size_t start = 0; start < walkthrough().size(); start += 2) {
        Player p(walkthrough()[start]);
        for (i32 step = 0; step < 25 && !p.now.progress.fate; ++step) {
            Position at = p.position();
            std::vector<const Move*> open;
            for (const Move& move : model.moves) {
                if (move.guard.holds(at)) open.push_back(&move);
            }
            const Move& move = *open[rng.below(count(open))];
            make_move(model, move, at);
            const std::string reply = p(move.line);
            // WAIT stands for any command that only lets time pass, but it may also be a rule's.
            if (p.position() != at && move.line != "wait")
                add_once(faults, move.line + ": " + reply.substr(0, 80));
        }
    }
    EXPECT_THAT(faults, testing::IsEmpty());
}

// The lines that the dialogs can make of the things that a typed line names.
Words composed_like(const Moment& moment) {
    const Model& model = *own_content().model;
    const Position at = position_of(model, moment.progress);
    const Scope scope(model, at, moment.tale.mentions);
    const Command typed = parse(scope, words_of(moment.line)).command;
    Words lines;
    for (const i32 way : ways_out(model, at)) lines.push_back(model.entities[way].name);
    for (const i32 thing : {typed.x, typed.y, none}) {
        for (const Offer& offer : offers_for(scope, thing)) {
            lines.push_back(offer.line);
            if (!offer.next) continue;
            Words ends = topics_of(scope, thing);
            for (const i32 other : {typed.x, typed.y})
                ends.push_back(model.spelt({"X"}, {.x = other}));
            for (const std::string& end : ends) lines.push_back(offer.line + " " + end);
        }
    }
    return lines;
}

TEST(Hollow, EveryStepOfTheWalkthroughCanBeComposedWithoutTyping) {
    Words only_typed;
    for (std::size_t i = 0; i + 1 < walkthrough().size(); ++i) {
        const Position wanted = Player(walkthrough()[i + 1]).position();
        const auto works = [&](const std::string& line) {
            Player p(walkthrough()[i]);
            p(line);
            return p.position() == wanted;
        };
        if (std::ranges::none_of(composed_like(walkthrough()[i]), works))
            only_typed.push_back(walkthrough()[i].line);
    }
    EXPECT_THAT(only_typed, testing::IsEmpty());
}

std::string with_a_typo(std::string line, Rng& rng) {
    std::size_t at = 0;
    do {
        at = rng.below(count(line));
    } while (line[at] == ' ');
    const auto letter = static_cast<char>('a' + rng.below(26));
    switch (rng.below(4)) {
        case 0: return line.erase(at, 1);
        case 1: return line.insert(at, 1, letter);
        case 2: return line.replace(at, 1, 1, letter);
        default:
            std::swap(line[at], line[at + 1 < line.size() && line[at + 1] != ' ' ? at + 1 : at]);
    }
    return line;
}

// A typo is mended if the line does just what it would have done. Lines of one short word are
// left out, as a slip in "up" is another word.
TEST(Hollow, NineInTenOneLetterTyposAreMended) {
    Rng rng(1);
    double tried = 0;
    double mended = 0;
    Words missed;
    for (std::size_t i = 0; i + 1 < walkthrough().size(); ++i) {
        const Moment& moment = walkthrough()[i];
        for (i32 round = 0; round < 8 && moment.line.size() > 3; ++round) {
            const std::string line = with_a_typo(moment.line, rng);
            if (line == moment.line) continue;
            Player p(moment);
            p(line);
            const bool is_mended = p.position() == Player(walkthrough()[i + 1]).position();
            tried += 1;
            mended += is_mended ? 1 : 0;
            if (!is_mended) missed.push_back(line);
        }
    }
    RecordProperty("share", std::to_string(mended / tried));
    RecordProperty("missed", listed(missed, "and"));
    EXPECT_GE(mended / tried, 0.9) << listed(missed, "and");
}

TEST(Hollow, ASaveFromTheFirstReleaseStillWins) {
    const test::Finished sim =
        test::run({HS_BIN "/hollow", "sim", "--load",
                   HS_SOURCE "/games/hollow/tests/saves/format1/night.save"});
    EXPECT_THAT(sim.out, HasSubstr(R"("outcome": "won")")) << sim.err;
}

}  // namespace
}  // namespace adventure::trial
