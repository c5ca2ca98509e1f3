#include "kits/adventure/src/solver/diagram.hpp"

#include <algorithm>
#include <utility>

namespace adventure {
namespace {

constexpr std::size_t first_slots = 1 << 12;
constexpr std::size_t memo_count = 1 << 17;

std::size_t mixed(u64 a, u64 b, u64 c) {
    const u64 hash = (a * 0x9e3779b97f4a7c15 + b) * 0xc2b2ae3d27d4eb4f + c * 0x165667b19e3779f9;
    return static_cast<std::size_t>(hash >> 36);
}

}  // namespace

Diagram::Diagram(i32 bits) : nodes_{{bits}, {bits}}, slots_(first_slots), memos_(memo_count) {}

Diagram::Set Diagram::where(i32 bit, bool value) {
    return value ? node(bit, nothing, everything) : node(bit, everything, nothing);
}

Diagram::Set& Diagram::slot_of(const Node& node) {
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = mixed(node.low, node.high, node.bit) & mask;; at = (at + 1) & mask) {
        const Node& there = nodes_[slots_[at]];
        if (slots_[at] == nothing ||
            (there.bit == node.bit && there.low == node.low && there.high == node.high))
            return slots_[at];
    }
}

Diagram::Set Diagram::node(i32 bit, Set low, Set high) {
    if (low == high) return low;
    if (2 * nodes_.size() > slots_.size()) {
        slots_.assign(4 * slots_.size(), nothing);
        for (Set set = everything + 1; set < nodes_.size(); ++set) slot_of(nodes_[set]) = set;
    }
    Set& slot = slot_of({bit, low, high});
    if (slot == nothing) {
        slot = static_cast<Set>(nodes_.size());
        nodes_.push_back({bit, low, high});
    }
    return slot;
}

Diagram::Set Diagram::combine(Op op, Set a, Set b) {
    if (op <= Op::either && a > b) std::swap(a, b);
    if (op == Op::both && (a <= everything || a == b)) return a == nothing ? a : b;
    if (op == Op::either && (a <= everything || a == b)) return a == everything ? a : b;
    if (op == Op::without && (a == nothing || b <= everything || a == b))
        return b == nothing ? a : nothing;
    if (op == Op::loosen && (a <= everything || b <= everything)) return a;

    Memo& memo = memos_[mixed(a, b, static_cast<u32>(op)) % memo_count];
    if (memo.op != op || memo.a != a || memo.b != b) memo = {op, a, b, work_out(op, a, b)};
    return memo.result;
}

Diagram::Set Diagram::work_out(Op op, Set a, Set b) {
    const i32 bit = std::min(nodes_[a].bit, nodes_[b].bit);
    const auto halves = [&](Set set) {
        return nodes_[set].bit == bit ? nodes_[set] : Node{bit, set, set};
    };
    const Node left = halves(a);
    Node right = halves(b);
    const bool loosens = op == Op::loosen && nodes_[b].bit == bit;
    if (loosens) right.low = right.high = std::max(right.low, right.high);
    const Set low = combine(op, left.low, right.low);
    const Set high = combine(op, left.high, right.high);
    return loosens ? either(low, high) : node(bit, low, high);
}

// A node is made after its halves, so one pass in order gives the share of all rows that it holds.
double Diagram::size_of(Set set) const {
    std::vector<double> shares{0, 1};
    for (Set at = everything + 1; at <= set; ++at)
        shares.push_back((shares[nodes_[at].low] + shares[nodes_[at].high]) / 2);
    double size = shares[set];
    for (i32 bit = 0; bit < nodes_[nothing].bit; ++bit) size *= 2;
    return size;
}

std::vector<bool> Diagram::member_of(Set set) const {
    std::vector<bool> row(nodes_[nothing].bit);
    while (set > everything) {
        const Node& at = nodes_[set];
        row[at.bit] = at.low == nothing;
        set = at.low == nothing ? at.high : at.low;
    }
    return row;
}

Diagram::Set Diagram::copy_from(const std::vector<Node>& old, Set set, std::vector<Set>& copies) {
    if (set <= everything) return set;
    if (copies[set] == nothing) {
        const Set low = copy_from(old, old[set].low, copies);
        copies[set] = node(old[set].bit, low, copy_from(old, old[set].high, copies));
    }
    return copies[set];
}

void Diagram::keep_only(const std::vector<Set*>& sets) {
    const std::vector<Node> old = std::exchange(nodes_, {nodes_[nothing], nodes_[everything]});
    std::ranges::fill(slots_, nothing);
    std::ranges::fill(memos_, Memo{});
    std::vector<Set> copies(old.size());
    for (Set* set : sets) *set = copy_from(old, *set, copies);
}

}  // namespace adventure
