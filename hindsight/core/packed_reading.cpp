// The quick way to read `Rows`: straight into the memory of a container of the same shape.
#include <algorithm>
#include <cstring>

#include "hindsight/core/leaves.hpp"
#include "hindsight/core/packing.hpp"
#include "hindsight/core/reader.hpp"

namespace hs {
namespace {

// A row may be far larger in memory than in the file.
constexpr u64 most_bytes = u64{1} << 30;

// Adding the lowest bit of the exponent carries into the sign only if the exponent is all ones.
template <class Bits>
bool all_finite(std::span<const u8> bytes, Bits exponent) {
    const Bits lowest = exponent & (0 - exponent);
    Bits carried = 0;
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(Bits)) {
        Bits bits = 0;
        std::memcpy(&bits, bytes.data() + at, sizeof bits);
        carried |= (bits & exponent) + lowest;
    }
    return carried >> (8 * sizeof(Bits) - 1) == 0;
}

bool holds_possible_numbers(const Column& column) {
    switch (column.scalar) {
        case Scalar::boolean: return std::ranges::max(column.bytes) <= 1;
        case Scalar::f32: return all_finite<u32>(column.bytes, 0x7f800000);
        case Scalar::f64: return all_finite<u64>(column.bytes, 0x7ff0000000000000);
        default: return true;
    }
}

bool fits(const Column& column, const Leaf& leaf) {
    if (column.key != leaf.shape.key || column.labels.empty() == leaf.is_labelled()) return false;
    return leaf.is_labelled() ||
           (column.scalar == leaf.shape.scalar && column.parts == leaf.shape.parts);
}

void read_labels(const Column& column, const Leaf& leaf, Object container, Reader& reader) {
    const std::size_t size = leaf.type->size;
    std::vector<Name> labels(column.labels.size());  // each has room for a name or an enumerator
    for (std::size_t i = 0; i < labels.size(); ++i)
        reader.read(column.labels[i], Object(*leaf.type, &labels[i]));
    char* first = leaf.first(container);
    for (i32 row = 0; row < container.count(); ++row) {
        std::memcpy(first + row * leaf.stride,
                    static_cast<const void*>(&labels[column.label_at(row)]), size);
    }
}

void read_column(const Column& column, const Leaf& leaf, Object container, Reader& reader) {
    const Reader::Scope scope(reader, column.key);
    const std::size_t size = leaf.type->size;
    char* first = leaf.first(container);
    if (leaf.is_labelled()) {
        read_labels(column, leaf, container, reader);
    } else if (column.scalar == Scalar::none) {
        const Any fresh(*leaf.type);
        for (i32 row = 0; row < container.count(); ++row) {
            leaf.type->copy(first + row * leaf.stride, fresh.object().address);
            reader.read(column.values[row], Object(*leaf.type, first + row * leaf.stride));
        }
    } else {
        auto* source = const_cast<char*>(reinterpret_cast<const char*>(column.bytes.data()));
        copy_spaced({first, leaf.stride}, {source, size}, size, container.count());
        if (!holds_possible_numbers(column))
            reader.error({}, "a value is infinite, not a number, or neither true nor false");
    }
}

}  // namespace

bool read_rows_directly(const Rows& rows, Object container, Reader& reader) {
    const std::vector<Leaf> leaves = leaves_of(*container.type);
    if (!std::ranges::equal(rows.columns, leaves, fits)) return false;
    if (u64{container.type->element().size} * rows.count > most_bytes) return false;
    if (container.type->reset) container.type->reset(container.address, rows.count);
    if (container.count() != rows.count) return false;
    for (std::size_t i = 0; i < leaves.size(); ++i)
        read_column(rows.columns[i], leaves[i], container, reader);
    return true;
}

}  // namespace hs
