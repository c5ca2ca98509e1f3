// A slug's flight: what it pierces, what turns it, and what it does where it stops.
#include "board.hpp"

namespace rail {
namespace {

constexpr i32 substeps = 4;
constexpr i32 longest_flight = 100;
constexpr float graze = 11;  // how far to each side it shatters its own colour
constexpr i32 most_rebounds = 4;
constexpr float well_reach = 150;
constexpr float well_pull = 2.6F;
constexpr float paint_reach = 3.3F * brick_size;
constexpr i32 saw_reach = 6;
constexpr float board_bottom = field.min.y + rows * brick_size;

class Flight {
public:
    Flight(Slug& slug, Board& board, const Sky& sky, Changes& changes)
        : slug_(slug), board_(board), sky_(sky), changes_(changes) {}

    void tick() {
        bend();
        const Vec2 side = perpendicular(normalize(slug_.vel)) * graze;
        for (i32 i = 0; i < substeps && !slug_.spent; ++i) {
            const Vec2 from = slug_.pos;
            move_along(&Vec2::x);
            if (!slug_.spent) move_along(&Vec2::y);
            if (slug_.spent || slug_.pos.y > board_bottom + graze || is_aloft()) continue;
            glance_off_mirror(from);
            shatter_if_own(cell_at(slug_.pos + side));
            shatter_if_own(cell_at(slug_.pos - side));
        }
        if (++slug_.age >= longest_flight || slug_.pos.y > field.max.y) slug_.spent = true;
    }

private:
    using Axis = float Vec2::*;

    bool is_aloft() const { return slug_.trick == Trick::lob && slug_.vel.y < 0; }
    bool is_own(Tile tile) const {
        return tile.is_colored() && (slug_.wild || tile.hue == slug_.hue);
    }

    void bend() {
        slug_.vel.x += sky_.wind;
        for (const Vec2 well : board_.wells) {
            const float nearness = 1 - distance(slug_.pos, well) / well_reach;
            if (nearness <= 0) continue;
            const Vec2 pulled = slug_.vel + direction(slug_.pos, well) * (well_pull * nearness);
            slug_.vel = normalize(pulled) * length(slug_.vel);
        }
    }

    void bank(Axis axis) {
        slug_.vel.*axis = -(slug_.vel.*axis);
        changes_.push_back({What::banked, slug_.pos});
    }

    // One axis at a time, so that it never slips between two bricks that meet at a corner.
    void move_along(Axis axis) {
        Vec2 next = slug_.pos;
        next.*axis += slug_.vel.*axis / substeps;
        if (next.x < field.min.x || next.x >= field.max.x) {
            if (!sky_.wraps) return bank(axis);
            next.x -= sign(slug_.vel.x) * field.size().x;
        }
        if (next.y < field.min.y) {
            if (sky_.domed || is_aloft()) return bank(axis);
            slug_.spent = true;
            return;
        }
        if (next.y >= board_bottom || is_aloft() || enter(cell_at(next), axis)) slug_.pos = next;
    }

    // Whether it gets in.
    bool enter(Cell cell, Axis axis) {
        const Tile tile = board_.at(cell);
        if (tile.kind == Kind::none || tile.kind == Kind::mirror || tile.kind == Kind::well)
            return true;
        if (is_own(tile) || tile.kind == Kind::prism) {
            slug_.wild = slug_.wild || tile.kind == Kind::prism;
            pierce(cell);
            return true;
        }
        if (tile.kind == Kind::steel || tile.kind == Kind::lock) {
            bank(axis);
            return false;
        }
        work_trick(cell);
        strike(cell);
        const bool rebounds = slug_.trick == Trick::rubber && slug_.rebounds++ < most_rebounds;
        if (rebounds) bank(axis);
        slug_.spent = !rebounds;
        return false;
    }

    void pierce(Cell cell) { destroy(board_, cell, What::pierced, changes_); }

    void shatter_if_own(Cell cell) {
        if (is_own(board_.at(cell))) pierce(cell);
    }

    void strike(Cell cell) {
        Tile& tile = board_[cell];
        if (tile.kind == Kind::ice) return changes_.push_back({What::refused, slug_.pos, tile});
        if (tile.kind == Kind::crate && !std::exchange(tile.cracked, true))
            return changes_.push_back({What::cracked, middle_of(cell), tile});
        destroy(board_, cell, What::struck, changes_);
    }

    void work_trick(Cell cell) {
        if (slug_.trick == Trick::shell) blast(board_, cell, changes_);
        if (slug_.trick == Trick::chime) chime(cell);
        if (slug_.trick == Trick::paint) paint(cell);
        for (i32 x = -saw_reach; slug_.trick == Trick::saw && x <= saw_reach; ++x)
            light(board_, {cell + Cell{x, 0}, 2 * abs(x)});
    }

    void chime(Cell cell) {
        const Tile struck = board_.at(cell);
        changes_.push_back({What::chime, middle_of(cell)});
        for (const Cell step : {Cell{0, -1}, Cell{-1, 0}, Cell{1, 0}, Cell{0, 1}}) {
            const Tile next = board_.at(cell + step);
            if (next.is_colored() && (!struck.is_colored() || next.hue == struck.hue))
                light(board_, {cell + step, 2, true});
        }
    }

    void paint(Cell center) {
        for (i32 i = 0; i < count(board_.tiles); ++i) {
            Tile& tile = board_.tiles[i];
            const Vec2 at = middle_of(cell_of(i));
            if (!tile.is_colored() || distance(at, middle_of(center)) > paint_reach) continue;
            tile.hue = slug_.dye;
            changes_.push_back({What::dyed, at, tile});
        }
    }

    void glance_off_mirror(Vec2 from) {
        const Cell cell = cell_at(slug_.pos);
        const Tile tile = board_.at(cell);
        if (tile.kind != Kind::mirror || abs(from.x - slug_.pos.x) > brick_size) return;
        const Vec2 across{1, tile.hue == 0 ? 1.0F : -1.0F};
        const Vec2 middle = middle_of(cell);
        if ((dot(from - middle, across) < 0) == (dot(slug_.pos - middle, across) < 0)) return;
        slug_.vel -= across * dot(slug_.vel, across);
        slug_.pos = from;
        changes_.push_back({What::banked, from});
    }

    Slug& slug_;
    Board& board_;
    const Sky& sky_;
    Changes& changes_;
};

}  // namespace

void fly(Slug& slug, Board& board, const Sky& sky, Changes& changes) {
    Flight(slug, board, sky, changes).tick();
}

Forecast forecast(Board board, std::vector<Slug> slugs, const Sky& sky) {
    Forecast seen;
    seen.path.reserve(longest_flight / 2);
    seen.changes.reserve(columns);
    bool flying = true;
    for (i32 tick = 1; flying || !board.fuses.empty(); ++tick) {
        flying = false;
        for (i32 i = 0; i < count(slugs); ++i) {
            if (slugs[i].spent) continue;
            fly(slugs[i], board, sky, seen.changes);
            seen.path.push_back({slugs[i].pos, i, tick});
            flying = true;
        }
        burn_fuses(board, seen.changes);

        // A key that falls may light more fuses.
        if (!flying && board.fuses.empty() && !seen.changes.empty())
            drop_loose(board, seen.changes);
    }
    return seen;
}

}  // namespace rail
