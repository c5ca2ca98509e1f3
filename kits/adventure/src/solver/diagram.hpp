// Sets of rows of bits, as reduced, ordered binary decision diagrams (Bryant, 1986). Twenty things
// that may each be done or not are a million positions, but only twenty nodes.
#pragma once

#include "hindsight/core/types.hpp"

namespace adventure {

using namespace hs;

class Diagram {
public:
    // Two sets are equal only if these are.
    using Set = u32;
    static constexpr Set nothing = 0;
    static constexpr Set everything = 1;

    explicit Diagram(i32 bits);

    Set where(i32 bit, bool value);
    Set both(Set a, Set b) { return combine(Op::both, a, b); }
    Set either(Set a, Set b) { return combine(Op::either, a, b); }
    Set without(Set a, Set b) { return combine(Op::without, a, b); }

    // The set with any value in each bit that `fixed`, an intersection of `where`s, gives a value.
    Set loosened(Set set, Set fixed) { return combine(Op::loosen, set, fixed); }

    double size_of(Set set) const;

    // The one that has zeros for as long as it can.
    std::vector<bool> member_of(Set set) const;

    i32 nodes() const { return count(nodes_); }

    // Frees all that is not in these sets, which are given new numbers.
    void keep_only(const std::vector<Set*>& sets);

private:
    enum class Op : u32 { unused, both, either, without, loosen };

    struct Node {
        i32 bit = 0;
        Set low = nothing;
        Set high = nothing;
    };

    struct Memo {
        Op op = Op::unused;
        Set a = nothing;
        Set b = nothing;
        Set result = nothing;
    };

    Set node(i32 bit, Set low, Set high);
    Set& slot_of(const Node& node);
    Set combine(Op op, Set a, Set b);
    Set work_out(Op op, Set a, Set b);
    Set copy_from(const std::vector<Node>& old, Set set, std::vector<Set>& copies);

    std::vector<Node> nodes_;
    std::vector<Set> slots_;  // a hash table of the nodes
    std::vector<Memo> memos_;
};

}  // namespace adventure
