#include <xxhash.h>

#include <algorithm>
#include <cstring>

#include "hindsight/core/document.hpp"
#include "hindsight/core/document_format.hpp"
#include "hindsight/core/name_index.hpp"

namespace hs {
namespace {

using namespace document;

static_assert(sizeof(Header) == document_header_size);

class Encoder {
public:
    Bytes out;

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

    void operator()(const Rows& rows) {
        write_count(rows.count);
        write_count(rows.columns.size());
        for (const Column& column : rows.columns) {
            write_sized(column.key);
            out.push_back(static_cast<u8>(column.scalar));
            write_texts(column.parts);
            write_texts(column.labels);
            append(column.bytes);
            for (const Value& value : column.values) write(value);
        }
    }

private:
    void write_texts(const std::vector<std::string>& texts) {
        write_count(texts.size());
        for (const std::string& text : texts) write_sized(text);
    }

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

Bytes sealed(Bytes bytes) {
    const Header header{.checksum =
                            checksum(std::span(bytes).subspan(sizeof(Header)), format_version)};
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

}  // namespace

u64 document::checksum(std::span<const u8> body, u32 version) {
    const u64 sum = XXH3_64bits(body.data(), body.size());
#ifdef HS_XXHASH_DISPATCH
    // Debian's build returns with its wide registers still marked as in use, and until they are
    // cleared all ordinary vector code, the mixer's for one, runs up to four times slower.
    if (__builtin_cpu_supports("avx")) asm volatile("vzeroupper");
#endif
    return sum + version;
}

Bytes encode(const Value& value, Bytes memory) {
    Encoder encoder;
    encoder.out = std::move(memory);
    encoder.out.resize(sizeof(Header));
    encoder.write(value);
    return sealed(std::move(encoder.out));
}

Bytes with_header(std::span<const u8> body) {
    Bytes bytes(sizeof(Header) + body.size());
    std::ranges::copy(body, bytes.begin() + sizeof(Header));
    return sealed(std::move(bytes));
}

}  // namespace hs
