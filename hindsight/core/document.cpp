#include "hindsight/core/document.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <array>
#include <cstring>

#include "hindsight/core/name_index.hpp"

namespace hs {
namespace {

constexpr std::array<u8, 4> magic{'H', 'i', 'n', 'd'};
constexpr u32 format_version = 1;

struct Header {
    std::array<u8, 4> signature = magic;
    u32 version = format_version;
    u64 checksum = 0;  // of all that follows
};

// The low bits of a value's first byte. They follow the order of `Value::data`.
enum class Code : u8 { none, boolean, integer, real, text, bytes, list, record };
constexpr u8 has_source = 0x80;

u64 checksum(std::span<const u8> body) { return XXH3_64bits(body.data(), body.size()); }

class Encoder {
public:
    Bytes out = Bytes(sizeof(Header));

    void write(const Value& value) {
        const auto code = static_cast<u8>(value.data.index());
        out.push_back(value.source.file ? code | has_source : code);
        if (value.source.file) write_source(value.source);
        std::visit(*this, value.data);
    }

    void operator()(std::monostate /*unused*/) {}
    void operator()(bool truth) { out.push_back(truth ? 1 : 0); }
    void operator()(i64 n) { write_count((static_cast<u64>(n) << 1) ^ static_cast<u64>(n >> 63)); }
    void operator()(double x) { append(std::bit_cast<std::array<u8, sizeof x>>(x)); }
    void operator()(const std::string& text) { write_sized(text); }
    void operator()(const Bytes& bytes) { write_sized(bytes); }

    void operator()(const List& items) {
        write_count(items.size());
        for (const Value& item : items) write(item);
    }

    void operator()(const Record& members) {
        write_count(members.size());
        for (const Member& member : members) {
            write_sized(member.key);
            write(member.value);
        }
    }

private:
    void append(const auto& bytes) { out.insert(out.end(), bytes.begin(), bytes.end()); }

    void write_sized(const auto& bytes) {
        write_count(bytes.size());
        append(bytes);
    }

    void write_count(u64 n) {
        for (; n >= 0x80; n >>= 7) out.push_back(static_cast<u8>(n | 0x80));
        out.push_back(static_cast<u8>(n));
    }

    // A file is spelt out the first time, and numbered from then on.
    void write_source(const Source& source) {
        const i32 known = files_.find(source.file);
        write_count(known == NameIndex::absent ? file_count_ : known);
        if (known == NameIndex::absent) {
            files_.add(source.file, file_count_++);
            write_sized(source.file.text());
        }
        write_count(source.line);
    }

    NameIndex files_;
    i32 file_count_ = 0;
};

// After a fault every read gives zero or nothing, so the walk ends by itself.
class Decoder {
public:
    explicit Decoder(std::span<const u8> body) : rest_(body) {}

    bool succeeded() const { return !faulty_ && rest_.empty(); }

    Value read(i32 depth) {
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
            case Code::text: return read_sized<std::string>();
            case Code::bytes: return read_sized<Bytes>();
            case Code::list: return read_list(depth + 1);
            case Code::record: return read_record(depth + 1);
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
            members.push_back({read_sized<std::string>(), read(depth)});
        }
        return members;
    }

    Source read_source() {
        const u64 file = read_count();
        if (file == files_.size()) files_.push_back(Name::from(read_sized<std::string>()));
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

    template <class Container>
    Container read_sized() {
        const auto bytes = take(read_count());
        return Container(bytes.begin(), bytes.end());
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
    bool faulty_ = false;
};

}  // namespace

Bytes encode(const Value& value) {
    Encoder encoder;
    encoder.write(value);
    const Header header{.checksum = checksum(std::span(encoder.out).subspan(sizeof(Header)))};
    std::memcpy(encoder.out.data(), &header, sizeof header);
    return std::move(encoder.out);
}

Result<Value> decode(std::span<const u8> bytes) {
    if (std::ssize(bytes) > max_file_bytes) return fail("it is larger than 256 MB");
    Header header{.signature = {}};
    if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
    if (header.signature != magic) return fail("it is not a Hindsight file");
    if (header.version > format_version) {
        return fail(fmt::format("it comes from a newer Hindsight (format {})", header.version));
    }

    const auto body = bytes.subspan(sizeof header);
    if (header.version == 0 || checksum(body) != header.checksum) {
        return fail("it is damaged or cut short");
    }
    Decoder decoder(body);
    Value value = decoder.read(0);
    if (!decoder.succeeded()) return fail("it is malformed, or nested more than 64 deep");
    return value;
}

}  // namespace hs
