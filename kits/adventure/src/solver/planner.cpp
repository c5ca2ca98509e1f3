#include "kits/adventure/src/solver/planner.hpp"

#include "kits/adventure/src/story/choice.hpp"

namespace adventure {
namespace {

constexpr i32 most_positions = 20'000;

// With an ending in sight, it looks this much further for something else to do first.
constexpr i32 positions_past_an_ending = 400;

i32 progress_of(const Model& model, const Position& at) {
    i32 reached = 0;
    for (const i32 variable : model.milestones) reached += at[variable] != 0 ? 1 : 0;
    return reached;
}

bool can_make(const Move& move, const Position& at) {
    return (move.room == none || move.room == at[room_variable]) && move.guard.holds(at);
}

// Breadth first, remembering only the first move of each way.
class Search {
public:
    Search(const Model& model, const Position& from, i32 shunned)
        : model_(model), from_(from), shunned_(shunned), progress_(progress_of(model, from)) {}

    const Move* run() {
        for (; next_ < min(count(queue_), last_); ++next_) {
            const Step step = queue_[next_];
            for (const Move& move : model_.moves) {
                const Move* first = step.first ? step.first : &move;
                if (can_make(move, *step.at) && gains(move, *step.at, first)) return first;
            }
        }
        return to_an_ending_;
    }

private:
    struct Step {
        const Position* at;
        const Move* first;
    };

    bool gains(const Move& move, Position after, const Move* first) {
        make_move(model_, move, after);
        if (shunned_ != none && after[shunned_] != from_[shunned_]) return false;
        const auto [at, is_new] = known_.insert(std::move(after));
        if (!is_new) return false;
        const bool is_safe = !model_.is_doomed(*at);
        if ((*at)[fate_variable] == 0) {
            queue_.push_back({&*at, first});
            return is_safe && progress_of(model_, *at) > progress_;
        }
        if (is_safe && !to_an_ending_) {
            to_an_ending_ = first;
            last_ = next_ + positions_past_an_ending;
        }
        return false;
    }

    const Model& model_;
    const Position& from_;
    i32 shunned_;
    i32 progress_;
    std::set<Position> known_{from_};
    std::vector<Step> queue_{{&from_, nullptr}};
    i32 next_ = 0;
    i32 last_ = most_positions;
    const Move* to_an_ending_ = nullptr;
};

}  // namespace

void make_move(const Model& model, const Move& move, Position& at) {
    move.effects.apply(at);
    run_events(model, at, move.takes_time,
               {[&](const EventModel& event) { event.response.effects.apply(at); }});
}

const Move* next_move(const Model& model, const Position& from, i32 shunned) {
    return from[fate_variable] == 0 ? Search(model, from, shunned).run() : nullptr;
}

}  // namespace adventure
