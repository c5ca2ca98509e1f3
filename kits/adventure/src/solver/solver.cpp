#include "kits/adventure/src/solver/solver.hpp"

#include <bit>
#include <utility>

#include "hindsight/core/sort.hpp"
#include "kits/adventure/src/solver/diagram.hpp"

namespace adventure {
namespace {

using Set = Diagram::Set;

constexpr i32 nodes_between_collections = 400'000;
constexpr i32 most_nodes = 20'000'000;

// A move or an event.
struct Transition {
    std::string cause;
    Test guard;
    const Effects* effects = nullptr;
    bool is_immediate = false;  // nothing else happens while it is due
    i32 noun = none;
    Set from = Diagram::nothing;
    Set result = Diagram::everything;  // the values that it assigns
    bool matters = false;
};

std::vector<Transition> steps_of(const Model& model) {
    std::vector<Transition> steps;
    for (i32 i = 0; i < count(model.events); ++i) {
        const EventModel& event = model.events[i];
        const Effects& effects = event.response.effects;
        steps.push_back({"the event '" + model.happened.names[i].str() + "'",
                         both(event.when, negated(effects.are_done())), &effects,
                         event.after == 0});
    }
    for (const Move& move : model.moves)
        steps.push_back({"'" + move.line + "'", move.guard, &move.effects, false, move.noun});
    return steps;
}

void note_readings(const Test& test, std::vector<bool>& is_read) {
    if (test.op == Test::Op::equal) is_read[test.variable] = true;
    for (const Test& part : test.parts) note_readings(part, is_read);
}

// Which bits hold each variable. One that no condition reads gets none.
class Layout {
public:
    Layout(const Model& model, const std::vector<Transition>& steps,
           std::span<const Position> walkthrough)
        : fields_(model.start.size()) {
        list_values(model, steps);
        std::vector<i32> order{fate_variable, time_variable, room_variable};
        for (const Position& at : walkthrough) {
            for (i32 variable = 0; variable < count(at); ++variable) {
                if (at[variable] != model.start[variable]) add_once(order, variable);
            }
        }
        for (i32 variable = 0; variable < count(fields_); ++variable) add_once(order, variable);
        for (const i32 variable : order) {
            Field& field = fields_[variable];
            field.first_bit = bits;
            field.width = static_cast<i32>(std::bit_width(field.values.size() - 1));
            bits += field.width;
        }
    }

    bool varies(i32 variable) const { return fields_[variable].width > 0; }

    Set where(Diagram& diagram, i32 variable, u8 value) const {
        const Field& field = fields_[variable];
        const auto code = std::ranges::find(field.values, value) - field.values.begin();
        if (code == count(field.values)) return Diagram::nothing;
        Set set = Diagram::everything;
        for (i32 bit = 0; bit < field.width; ++bit)
            set = diagram.both(set, diagram.where(field.first_bit + bit, ((code >> bit) & 1) != 0));
        return set;
    }

    Position position_of(const std::vector<bool>& row) const {
        Position at;
        for (const Field& field : fields_) {
            std::size_t code = 0;
            for (i32 bit = 0; bit < field.width; ++bit)
                code += row[field.first_bit + bit] ? 1U << bit : 0;
            at.push_back(field.values[code]);
        }
        return at;
    }

    i32 bits = 0;

private:
    struct Field {
        std::vector<u8> values;
        i32 first_bit = 0;
        i32 width = 0;
    };

    void list_values(const Model& model, const std::vector<Transition>& steps) {
        std::vector<bool> is_read(fields_.size());
        for (const i32 variable : {room_variable, time_variable, fate_variable})
            is_read[variable] = true;
        note_readings(model.doomed, is_read);
        for (const Transition& step : steps) note_readings(step.guard, is_read);

        for (i32 variable = 0; variable < count(fields_); ++variable)
            fields_[variable].values = {model.start[variable]};
        for (const Transition& step : steps) {
            for (const Assignment& change : step.effects->changes) {
                if (is_read[change.variable])
                    add_once(fields_[change.variable].values, change.value);
            }
        }
    }

    std::vector<Field> fields_;
};

class Solver {
public:
    Solver(const Model& model, std::span<const Position> walkthrough)
        : model_(model),
          steps_(steps_of(model)),
          layout_(model, steps_, walkthrough),
          d_(layout_.bits) {
        for (Transition& step : steps_) step.from = set_of(step.guard);
        keep_what_matters();
        at_rest_ = layout_.where(d_, fate_variable, 0);
        for (Transition& step : steps_) {
            if (!step.is_immediate) continue;
            step.from = d_.both(at_rest_, step.from);
            at_rest_ = d_.without(at_rest_, step.from);
        }
        put_in_order(walkthrough);
    }

    Result<Solution> solve() {
        reached_ = Diagram::everything;
        for (i32 variable = 0; variable < count(model_.start); ++variable)
            reached_ = d_.both(reached_, layout_.where(d_, variable, model_.start[variable]));
        const bool fits = close(reached_, &Solver::after) && find_the_winnable();
        if (!fits) return fail("the story has too many positions to solve");

        Solution solution{d_.size_of(reached_), dead_ends()};
        for (const Transition& step : steps_) {
            if (able_to(step.from, step.is_immediate, reached_) == Diagram::nothing) continue;
            append(solution.reached, step.effects->changes);
            add_once(solution.handled, step.noun);
        }
        return solution;
    }

private:
    // All the steps that assign the same values.
    struct Group {
        Set from = Diagram::nothing;
        Set result = Diagram::everything;
        bool is_immediate = false;
        bool is_routine = false;  // a walk or an event
        i32 order = 0;
    };

    using Neighbours = Set (Solver::*)(const Group&, Set);

    Set set_of(const Test& test) {
        if (test.op == Test::Op::equal) return layout_.where(d_, test.variable, test.value);
        if (test.op == Test::Op::negate)
            return d_.without(Diagram::everything, set_of(test.parts[0]));
        const bool all = test.op == Test::Op::all;
        Set set = all ? Diagram::everything : Diagram::nothing;
        for (const Test& part : test.parts)
            set = all ? d_.both(set, set_of(part)) : d_.either(set, set_of(part));
        return set;
    }

    bool depends_on(Set set, i32 variable) {
        return layout_.varies(variable) &&
               d_.loosened(set, layout_.where(d_, variable, model_.start[variable])) != set;
    }

    // A step matters if it changes something that does. So then does all that it depends on. A
    // warning that only decides whether the next try kills, for one, is left out.
    void keep_what_matters() {
        std::vector<bool> matters(model_.start.size());
        for (i32 variable = 0; variable < count(matters); ++variable) {
            matters[variable] = variable <= fate_variable || model_.puzzles.holds(variable) ||
                                model_.items.holds(variable) ||
                                depends_on(set_of(model_.doomed), variable);
        }
        const auto is_weighty = [&](const Assignment& change) -> bool {
            return matters[change.variable];
        };
        for (bool grew = true; std::exchange(grew, false);) {
            for (Transition& step : steps_) {
                if (step.matters || std::ranges::none_of(step.effects->changes, is_weighty))
                    continue;
                step.matters = grew = true;
                for (i32 variable = 0; variable < count(matters); ++variable)
                    matters[variable] = matters[variable] || depends_on(step.from, variable);
            }
        }
        std::erase_if(steps_, [](const Transition& step) { return !step.matters; });
        for (Transition& step : steps_) {
            for (const Assignment& change : step.effects->changes) {
                if (!matters[change.variable] || !layout_.varies(change.variable)) continue;
                const Set value = layout_.where(d_, change.variable, change.value);
                step.result = d_.both(d_.loosened(step.result, value), value);
            }
        }
    }

    // Steps that are tried in the order of play reach nearly everything in one pass.
    void put_in_order(std::span<const Position> walkthrough) {
        for (const Transition& step : steps_) {
            const auto is_alike = [&](const Group& group) {
                return group.result == step.result && group.is_immediate == step.is_immediate;
            };
            auto group = std::ranges::find_if(groups_, is_alike);
            if (group == groups_.end()) {
                const bool only_walks =
                    step.effects->room != none && step.effects->changes.size() == 2;
                group = groups_.insert(group, {.result = step.result,
                                               .is_immediate = step.is_immediate,
                                               .is_routine = only_walks || step.is_immediate,
                                               .order = INT32_MAX});
            }
            group->from = d_.either(group->from, step.from);
            const auto first = std::ranges::find_if(
                walkthrough, [&](const Position& at) { return step.guard.holds(at); });
            group->order = min(group->order, static_cast<i32>(first - walkthrough.begin()));
        }
        std::vector<Group> spare;
        merge_sort(groups_, spare,
                   [](const Group& a, const Group& b) { return a.order < b.order; });
    }

    Set able_to(Set from, bool is_immediate, Set among) {
        const Set able = d_.both(among, from);
        return is_immediate ? able : d_.both(able, at_rest_);
    }

    Set after(const Group& group, Set from) {
        return d_.both(d_.loosened(able_to(group.from, group.is_immediate, from), group.result),
                       group.result);
    }

    Set before(const Group& group, Set to) {
        const Set sources =
            d_.both(d_.loosened(d_.both(to, group.result), group.result), group.from);
        return able_to(reached_, group.is_immediate, sources);
    }

    bool grow(Set& set, const Group& group, Neighbours neighbours) {
        const Set larger = d_.either(set, (this->*neighbours)(group, set));
        const bool grew = std::exchange(set, larger) != larger;
        if (d_.nodes() > next_collection_) collect();
        return grew;
    }

    void walk_everywhere(Set& set, Neighbours neighbours) {
        for (bool grew = true; std::exchange(grew, false);) {
            for (const Group& group : groups_)
                grew = (group.is_routine && grow(set, group, neighbours)) || grew;
        }
    }

    // Grows the set until no step adds to it. Walking everywhere after each keeps the set simple,
    // since what has been done then says nothing of where the player stands.
    bool close(Set& set, Neighbours neighbours) {
        walk_everywhere(set, neighbours);
        for (bool grew = true; std::exchange(grew, false);) {
            for (const Group& group : groups_) {
                if (group.is_routine || !grow(set, group, neighbours)) continue;
                grew = true;
                walk_everywhere(set, neighbours);
                if (d_.nodes() > most_nodes) return false;
            }
        }
        return true;
    }

    void collect() {
        std::vector<Set*> kept{&at_rest_, &reached_, &winnable_};
        for (Transition& step : steps_) kept.insert(kept.end(), {&step.from, &step.result});
        for (Group& group : groups_) kept.insert(kept.end(), {&group.from, &group.result});
        d_.keep_only(kept);
        next_collection_ = 2 * d_.nodes() + nodes_between_collections;
    }

    bool find_the_winnable() {
        for (i32 i = 0; i < count(model_.fates); ++i) {
            if (!model_.fates[i].is_death)
                winnable_ =
                    d_.either(winnable_, layout_.where(d_, fate_variable, static_cast<u8>(1 + i)));
        }
        winnable_ = d_.both(winnable_, reached_);
        std::ranges::reverse(groups_);
        return close(winnable_, &Solver::before);
    }

    // A dead end is blamed on the last step from a position that could be won.
    std::vector<DeadEnd> dead_ends() {
        if (winnable_ == Diagram::nothing) return {{"", model_.start}};
        const Set lost = d_.without(reached_, winnable_);
        Set stuck = d_.without(d_.both(lost, at_rest_), set_of(model_.doomed));
        for (Set last = Diagram::nothing; std::exchange(last, stuck) != stuck;) {
            for (const Group& group : groups_) {
                if (group.is_immediate)
                    stuck = d_.either(stuck, d_.both(before(group, stuck), lost));
            }
        }
        std::vector<DeadEnd> found;
        for (const Transition& step : steps_) {
            const Set brink =
                d_.both(before({step.from, step.result, step.is_immediate}, stuck), winnable_);
            if (brink != Diagram::nothing)
                found.push_back({step.cause, layout_.position_of(d_.member_of(brink))});
        }
        if (found.empty() && stuck != Diagram::nothing)
            found.push_back({"an escape from doom", layout_.position_of(d_.member_of(stuck))});
        return found;
    }

    const Model& model_;
    std::vector<Transition> steps_;
    std::vector<Group> groups_;
    Layout layout_;
    Diagram d_;
    Set at_rest_ = Diagram::nothing;  // play goes on, and no event is due
    Set reached_ = Diagram::nothing;
    Set winnable_ = Diagram::nothing;
    i32 next_collection_ = nodes_between_collections;
};

}  // namespace

bool Solution::reaches(i32 variable, i32 value) const {
    return std::ranges::any_of(reached, [&](const Assignment& change) {
        return change.variable == variable && change.value == value;
    });
}

Result<Solution> solve(const Model& model, std::span<const Position> walkthrough) {
    return Solver(model, walkthrough).solve();
}

}  // namespace adventure
