// Growing a boss: a build and a symmetry, then pieces on the ends of rows and columns until the
// budget is spent, then its speed, habits and name.
#include "blueprint.hpp"

#include <hindsight/core/format.hpp>

#include <charconv>

namespace morph {
namespace {

constexpr i32 longest_reach = 4;  // in slots from the core
constexpr i32 shortest_reach = 2;
constexpr float chance_to_lengthen = 0.55F;
constexpr i32 most_tries = 400;
constexpr i32 beats = 240;

class Grower {
public:
    Grower(const Content& content, BossCode code)
        : content_(content), rank_(code.rank), rng_(u64{code.seed} << 8 | code.rank) {}

    Blueprint grow() {
        choose_build();
        for (i32 i = 0; i < most_tries && boss_.cost < boss_.budget; ++i) attach();
        choose_behaviour();
        choose_name();
        boss_.color = rng_.pick(content_.boss.colors);
        return boss_;
    }

private:
    void choose_build() {
        boss_.budget = content_.boss.budget.whole_at(rank_);
        boss_.tall = rng_.chance(0.5F);
        boss_.mirrors_sides = rng_.chance(0.85F);
        boss_.mirrors_ends = !boss_.mirrors_sides || rng_.chance(0.35F);
    }

    // How far a cell is from the core along the boss's long axis, and across it.
    i32 along(Cell cell) const { return abs(boss_.tall ? cell.x : cell.y); }
    i32 across(Cell cell) const { return abs(boss_.tall ? cell.y : cell.x); }

    // The free cell at one end of the row or column of a random piece.
    Cell choose_cell() {
        const i32 chosen = rng_.below(count(boss_.slots) + 1);
        Cell end = chosen == 0 ? Cell{} : boss_.slots[chosen - 1].cell;
        const bool lengthens = rng_.chance(chance_to_lengthen);
        const i32 way = rng_.chance(0.5F) ? 1 : -1;
        const Cell step = lengthens == boss_.tall ? Cell{way, 0} : Cell{0, way};
        const auto extend_to = [&](Cell cell) {
            const Vec2 offset = (cell - end).vec();
            if (cross(offset, step.vec()) == 0 && dot(offset, step.vec()) > 0) end = cell;
        };
        extend_to({});
        for (const Slot& slot : boss_.slots) extend_to(slot.cell);
        return end + step;
    }

    // A boss stays longer than it is broad, so that its build shows.
    bool has_room_for(Cell cell) const {
        i32 length = along(cell);
        for (const Slot& slot : boss_.slots) length = max(length, along(slot.cell));
        return along(cell) <= longest_reach && across(cell) <= min(shortest_reach, length - 1);
    }

    std::vector<Cell> with_mirrors(Cell cell) const {
        std::vector<Cell> cells{cell};
        if (boss_.mirrors_sides && cell.y != 0) cells.push_back({cell.x, -cell.y});
        for (i32 i = count(cells) - 1; boss_.mirrors_ends && cell.x != 0 && i >= 0; --i)
            cells.push_back({-cell.x, cells[i].y});
        return cells;
    }

    // By frequency, among those that the budget allows. The first always has a gun.
    std::optional<Ref<Piece>> choose_piece(i32 copies) {
        std::optional<Ref<Piece>> chosen;
        i32 total = 0;
        for (const auto& [name, piece] : content_.boss_pieces) {
            const bool affordable = boss_.cost + copies * piece.cost <= boss_.budget;
            if (!affordable || piece.least_rank > rank_ || (boss_.slots.empty() && !piece.gun))
                continue;
            total += piece.frequency;
            if (rng_.below(total) < piece.frequency) chosen = name;
        }
        return chosen;
    }

    void attach() {
        const Cell cell = choose_cell();
        if (!has_room_for(cell)) return;
        const std::vector<Cell> cells = with_mirrors(cell);
        const std::optional<Ref<Piece>> piece = choose_piece(count(cells));
        if (!piece) return;
        const i32 beat = rng_.below(beats);
        for (const Cell copy : cells) boss_.slots.push_back({copy, *piece, beat});
        boss_.cost += count(cells) * content_.boss_pieces[*piece].cost;
    }

    void choose_behaviour() {
        const BossRules& rules = content_.boss;
        boss_.speed = rules.speed.at(rank_) * rng_.between(0.9F, 1.1F);
        for (const Slot& slot : boss_.slots) boss_.speed += content_.boss_pieces[slot.piece].speed;
        boss_.plans = {rules.plan};
        for (const Habit& habit : rules.habits) {
            const bool rolled = rng_.chance(boss_.tall ? habit.if_tall : habit.if_wide);
            if (rolled && rank_ >= habit.least_rank) boss_.plans.push_back(habit.plan);
        }
        boss_.core_gun = rng_.pick(rules.core_guns);
        boss_.carrier = rng_.pick(rules.carriers);
        boss_.payload = rng_.pick(rules.payloads);
    }

    void choose_name() {
        std::string name = rng_.pick(content_.boss.name_starts);
        name += rng_.pick(content_.boss.name_ends);
        boss_.name = rng_.pick(content_.boss.epithets).with(Text::verbatim(name));
    }

    const Content& content_;
    i32 rank_;
    Rng rng_;
    Blueprint boss_;
};

}  // namespace

Blueprint grow_boss(const Content& content, BossCode code) { return Grower(content, code).grow(); }

std::string BossCode::str() const { return formatted("{}-{}", rank, padded(seed, 5)); }

std::optional<BossCode> BossCode::parse(std::string_view text) {
    BossCode code;
    const char* end = std::to_address(text.end());
    const auto rank = std::from_chars(std::to_address(text.begin()), end, code.rank);
    if (rank.ec != std::errc() || rank.ptr == end || *rank.ptr != '-') return {};
    const auto seed = std::from_chars(rank.ptr + 1, end, code.seed);
    if (seed.ec != std::errc() || seed.ptr != end) return {};
    if (code.rank < 0 || code.rank > highest_rank || code.seed >= boss_seeds) return {};
    return code;
}

}  // namespace morph
