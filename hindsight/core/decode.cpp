#include <algorithm>
#include <cstring>

#include "hindsight/core/bytes.hpp"
#include "hindsight/core/document.hpp"
#include "hindsight/core/document_format.hpp"
#include "hindsight/core/format.hpp"

namespace hs {
namespace {

using namespace document;

// Far more than any struct has, and it bounds the search for a key when rows are unpacked.
constexpr u64 most_columns = 4096;
constexpr std::size_t longest_key = 1024;

std::size_t highest_label(const Column& column) {
    if (column.scalar == Scalar::u8) return std::ranges::max(column.bytes);
    std::size_t highest = 0;
    for (std::size_t row = 0; row < column.bytes.size() / sizeof(u32); ++row)
        highest = std::max(highest, column.label_at(row));
    return highest;
}

// After a fault every read gives zero or nothing, so the walk ends by itself.
class Decoder {
public:
    explicit Decoder(std::span<const u8> body) : rest_(body) {}

    bool succeeded() const { return !faulty_ && rest_.empty(); }

    Value read(i32 depth) {
        spend_a_value();
        const u8 first = read_byte();
        const Source source = (first & has_source) != 0 ? read_source() : Source{};
        Value value = read_data(static_cast<Code>(first & ~has_source), depth);
        value.source = source;
        return value;
    }

private:
    Value read_data(Code code, i32 depth) {
        switch (code) {
            case Code::none: return {};
            case Code::boolean: return read_byte() != 0;
            case Code::integer: return read_integer();
            case Code::real: return read_real();
            case Code::text: return read_text();
            case Code::bytes: return copy_of(take(read_count()));
            case Code::list: return read_list(depth + 1);
            case Code::record: return read_record(depth + 1);
            case Code::rows: return read_rows(depth + 1);
        }
        fault();
        return {};
    }

    // Lists grow as items arrive, so a false count cannot claim memory.
    List read_list(i32 depth) {
        List items;
        if (depth > max_nesting) fault();
        for (u64 n = read_count(); n > 0 && !faulty_; --n) items.push_back(read(depth));
        return items;
    }

    Record read_record(i32 depth) {
        Record members;
        if (depth > max_nesting) fault();
        for (u64 n = read_count(); n > 0 && !faulty_; --n) {
            members.push_back({read_text(), read(depth)});
        }
        return members;
    }

    Rows read_rows(i32 depth) {
        const u64 size = read_count();
        const u64 columns = read_count();
        if (size == 0 || size > INT32_MAX || columns == 0 || columns > most_columns) fault();
        Rows rows{static_cast<i32>(size)};
        for (u64 i = 0; i < columns && !faulty_; ++i)
            rows.columns.push_back(read_column(size, depth));
        return rows;
    }

    Column read_column(u64 size, i32 depth) {
        Column column{read_text(), static_cast<Scalar>(read_byte()), read_texts(), read_texts()};
        depth += depth_of(column.key);
        for (const std::string& part : column.parts) {
            if (depth + depth_of(part) > max_nesting) fault();
        }
        if (depth > max_nesting || column.scalar > Scalar::f64 ||
            column.parts.size() > most_columns)
            fault();
        if (faulty_) return {};

        column.bytes =
            take(size * size_of(column.scalar) * std::max<std::size_t>(column.parts.size(), 1));
        if (column.scalar == Scalar::none) {
            if (!column.parts.empty()) fault();
            while (column.values.size() < size && !faulty_) column.values.push_back(read(depth));
        }
        if (!column.labels.empty()) check_labels(column);
        return column;
    }

    void check_labels(const Column& column) {
        if (!column.parts.empty() || (column.scalar != Scalar::u8 && column.scalar != Scalar::u32))
            fault();
        if (!faulty_ && highest_label(column) >= column.labels.size()) fault();
    }

    // How much deeper a dotted key puts its value once it is unpacked.
    static i32 depth_of(const std::string& key) {
        return key.size() > longest_key ? max_nesting
                                        : 1 + static_cast<i32>(std::ranges::count(key, '.'));
    }

    std::vector<std::string> read_texts() {
        std::vector<std::string> texts;
        for (u64 n = read_count(); n > 0 && !faulty_; --n) {
            spend_a_value();
            texts.push_back(read_text());
        }
        return texts;
    }

    // A value is one byte in a file and dozens in memory.
    void spend_a_value() {
        if (--values_left_ < 0) fault();
    }

    Source read_source() {
        const u64 file = read_count();
        if (file == files_.size()) files_.push_back(Name::from(read_text()));
        if (file >= files_.size()) fault();
        return faulty_ ? Source{} : Source{files_[file], static_cast<i32>(read_count())};
    }

    i64 read_integer() {
        const u64 folded = read_count();
        return static_cast<i64>((folded >> 1) ^ (0 - (folded & 1)));
    }

    double read_real() {
        double x = 0;
        const auto bytes = take(sizeof x);
        if (!faulty_) std::memcpy(&x, bytes.data(), sizeof x);
        return x;
    }

    std::string read_text() {
        const auto bytes = take(read_count());
        return {bytes.begin(), bytes.end()};
    }

    u64 read_count() {
        u64 n = 0;
        for (i32 shift = 0; shift < 64; shift += 7) {
            const u8 byte = read_byte();
            n |= u64{byte & 0x7FU} << shift;
            if (byte < 0x80) return n;
        }
        fault();
        return 0;
    }

    u8 read_byte() {
        const auto bytes = take(1);
        return bytes.empty() ? 0 : bytes[0];
    }

    std::span<const u8> take(u64 size) {
        if (size > rest_.size()) fault();
        const auto taken = rest_.first(faulty_ ? 0 : static_cast<std::size_t>(size));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }

    void fault() {
        faulty_ = true;
        rest_ = {};
    }

    std::span<const u8> rest_;
    std::vector<Name> files_;
    i64 values_left_ = max_values;
    bool faulty_ = false;
};

Header header_of(std::span<const u8> bytes) {
    Header header{.signature = {}};
    if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
    return header;
}

}  // namespace

std::optional<u64> stamp_of(std::span<const u8> bytes) {
    const Header header = header_of(bytes);
    if (header.signature != magic ||
        checksum(bytes.subspan(sizeof header), header.version) != header.checksum)
        return {};
    return header.checksum;
}

Result<Value> decode(std::span<const u8> bytes) {
    if (std::ssize(bytes) > max_file_bytes) return fail("it is larger than 256 MB");
    const Header header = header_of(bytes);
    if (header.signature != magic) return fail("it is not a Hindsight file");
    if (!stamp_of(bytes)) return fail("it is damaged or cut short");
    if (header.version != format_version)
        return fail(formatted("it comes from a newer Hindsight (format {})", header.version));

    Decoder decoder(bytes.subspan(sizeof header));
    Value value = decoder.read(0);
    if (!decoder.succeeded())
        return fail("it is malformed, nested more than 64 deep, or holds over 16 million values");
    return value;
}

}  // namespace hs
