// Where things fall in the grid of `pair_grid.cpp`. Like `simd.hpp`, it is compiled for each
// instruction set.
//
// The plane is cut into cells, and each cell into 4 x 4 squares. The rows of cells wind round a
// table of slots that is sized by the number of targets, so the extent of the world does not
// matter. Cells that share a slot only cost a few more tests.
#if defined(HINDSIGHT_SIM_PAIR_LAYOUT_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef HINDSIGHT_SIM_PAIR_LAYOUT_HPP
#undef HINDSIGHT_SIM_PAIR_LAYOUT_HPP
#else
#define HINDSIGHT_SIM_PAIR_LAYOUT_HPP
#endif

#include "hindsight/sim/pair_grid.hpp"
#include "hindsight/sim/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace hs::HWY_NAMESPACE {

constexpr i32 side_bits = 2;
constexpr i32 side = 1 << side_bits;  // squares along a cell

// Circles further apart than the upper limit never overlap, as the square of the gap overflows.
constexpr float least_reach = 1e-20F;
constexpr float most_reach = 2e19F;

// Never shrinks, so that a small search between two large ones costs them nothing.
template <class T>
void make_room(std::vector<T>& scratch, i32 size) {
    if (count(scratch) < size) scratch.resize(size);
}

struct Layout {
    float squares_per_unit = 0;
    u32 slots = 0;    // a power of two
    u32 buckets = 0;  // a smaller one: a slot costs two bytes to clear, a bucket must be summed
    u32 stride = 0;   // from a cell's slot to that of the cell below

    u32 bucket_of(u32 slot) const { return slot & (buckets - 1); }

    // Adding 2^23 leaves a float's whole part in its low bits. Beyond that they count the floats
    // themselves, so far places keep squares of their own where a conversion would saturate.
    template <class D>
    HWY_INLINE auto square_at(D d, hn::Vec<D> place) const {
        const hn::RebindToSigned<D> di;
        const auto bias = hn::Set(d, 0x1p23F);
        const auto biased = hn::Add(hn::Mul(hn::Abs(place), hn::Set(d, squares_per_unit)), bias);
        const auto outward = hn::Sub(hn::BitCast(di, biased), hn::BitCast(di, bias));
        const auto sign = hn::BroadcastSignBit(hn::BitCast(di, place));
        return hn::BitCast(hn::RebindToUnsigned<D>(), hn::Xor(outward, sign));
    }

    template <class V>
    HWY_INLINE V slot_at(V square_x, V square_y) const {
        const hn::DFromV<V> du;
        const V row = hn::Mul(hn::ShiftRight<side_bits>(square_y), hn::Set(du, stride));
        return hn::And(hn::Add(row, hn::ShiftRight<side_bits>(square_x)), hn::Set(du, slots - 1));
    }

    // Gives each place's slot, and its square within the cell as `side * y + x`.
    void locate(std::span<const Vec2> places, u32* place_slots, u32* squares) const {
        for_each_vector<float>(count(places), [=, *this](auto d, i32 i) HWY_ATTR {
            const hn::RebindToUnsigned<decltype(d)> du;
            const auto [x, y] = load_points(d, &places[i]);
            const auto across = square_at(d, x);
            const auto down = square_at(d, y);
            const auto within = hn::Set(du, side - 1);
            const auto row = hn::ShiftLeft<side_bits>(hn::And(down, within));
            hn::StoreU(slot_at(across, down), du, place_slots + i);
            hn::StoreU(hn::Or(row, hn::And(across, within)), du, squares + i);
        });
    }
};

inline Layout choose_layout(const detail::GridSearch& search) {
    // A little wider than a grown target, which then lies in four cells; and not a round number,
    // so that things placed on a lattice do not share a few slots.
    constexpr float cell_in_reaches = 2.0137F;
    const float reach = search.largest_probe + search.largest_target;
    const float cell = clamp(reach, least_reach, most_reach) * cell_in_reaches;

    // With fewer, two cells of one target could share a bucket, and its pairs be found twice.
    constexpr i32 least_targets = 64;
    const u32 targets = std::bit_ceil<u32>(clamp(search.targets.size(), least_targets, 1 << 22));
    const u32 slots = 32 * targets;
    // Near the square root, so that a compact world fits without overlapping itself. Ending in 3,
    // modulo 8, spreads a column or a diagonal of cells over the table too.
    const u32 stride = (to_int(sqrt(to_float(slots))) & ~7U) + 3;
    return {
        .squares_per_unit = side / cell, .slots = slots, .buckets = 4 * targets, .stride = stride};
}

// The squares that each grown target touches.
class Footprints {
public:
    void measure(const detail::GridSearch& search, Layout layout) {
        const CircleSet& targets = search.targets;
        for (auto* scratch : {&slots_, &columns_, &rows_}) make_room(*scratch, targets.size());
        for_each_vector<float>(targets.size(), [&](auto d, i32 i) HWY_ATTR {
            const hn::RebindToUnsigned<decltype(d)> du;
            const auto [x, y] = load_points(d, &targets.pos[i]);
            const auto radius = load_radii(d, targets.radius, i);
            const auto grown = hn::Add(radius, hn::Set(d, search.largest_probe));
            const auto reach = hn::Min(grown, hn::Set(d, most_reach));
            const auto left = layout.square_at(d, hn::Sub(x, reach));
            const auto right = layout.square_at(d, hn::Add(x, reach));
            const auto top = layout.square_at(d, hn::Sub(y, reach));
            const auto bottom = layout.square_at(d, hn::Add(y, reach));
            hn::StoreU(layout.slot_at(left, top), du, &slots_[i]);
            hn::StoreU(bits_between(left, right), du, &columns_[i]);
            hn::StoreU(bits_between(top, bottom), du, &rows_[i]);
        });
    }

    // Calls `visit(slot, squares)` for each cell, with a bit for each square that is touched.
    template <class Visit>
    HWY_INLINE void for_each_cell(i32 target, Layout layout, Visit visit) const {
        const u32 columns = columns_[target];
        u32 row_slot = slots_[target];
        for (u32 down = rows_[target]; down != 0; down >>= side, row_slot += layout.stride) {
            const u32 left_edge = row_starts[down % 16];
            u32 slot = row_slot;
            for (u32 across = columns; across != 0; across >>= side, ++slot) {
                visit(slot & (layout.slots - 1), across % 16 * left_edge);
            }
        }
    }

private:
    // For each choice of a cell's rows, the first square of each.
    static constexpr std::array<u16, 16> row_starts{0x0000, 0x0001, 0x0010, 0x0011, 0x0100, 0x0101,
                                                    0x0110, 0x0111, 0x1000, 0x1001, 0x1010, 0x1011,
                                                    0x1100, 0x1101, 0x1110, 0x1111};

    template <class V>
    static HWY_INLINE V bits_between(V first, V last) {
        constexpr u32 longest_span = 24;  // which only a NaN reaches
        const hn::DFromV<V> du;
        const V skipped = hn::And(first, hn::Set(du, side - 1));
        const V span = hn::Min(hn::Sub(last, first), hn::Set(du, longest_span));
        const V end = hn::Add(hn::Add(skipped, span), hn::Set(du, 1));
        return hn::Sub(power_of_two(end), power_of_two(skipped));
    }

    // The slot of each target's top left cell; and from that cell's corner, a bit for each column
    // and for each row of squares.
    std::vector<u32> slots_;
    std::vector<u32> columns_;
    std::vector<u32> rows_;
};

}  // namespace hs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
