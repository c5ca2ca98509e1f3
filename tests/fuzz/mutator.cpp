#include "tests/fuzz/mutator.hpp"

#include <cstring>
#include <limits>

#include "hindsight/core/document.hpp"
#include "hindsight/core/packing.hpp"

namespace hs::fuzz {
namespace {

constexpr std::array<i64, 12> odd_integers{
    0, 1, -1, 2, 127, -128, 1'000, 999'999, INT32_MAX, INT32_MIN, INT64_MAX, INT64_MIN};
constexpr std::array odd_reals{0.0F,
                               -1.0F,
                               1e-40F,
                               0.001F,
                               199.0F,
                               -999.0F,
                               9999.0F,
                               3e9F,
                               -1e20F,
                               FLT_MAX,
                               std::numeric_limits<float>::quiet_NaN()};

void flip(Bytes& bytes, Rng& rng) {
    if (bytes.empty()) return;
    const i32 at = rng.below(count(bytes));
    if (rng.chance(0.1F)) return bytes.resize(at);
    bytes[at] = static_cast<u8>(rng.next());
}

void list_values(Value& value, std::vector<Value*>& all) {
    all.push_back(&value);
    if (List* items = value.get<List>()) {
        for (Value& item : *items) list_values(item, all);
    } else if (Record* members = value.get<Record>()) {
        for (Member& member : *members) list_values(member.value, all);
    } else if (Rows* rows = value.get<Rows>()) {
        // Once for each column, or a table would be changed as seldom as one number.
        all.insert(all.end(), rows->columns.size(), &value);
        for (Column& column : rows->columns) {
            for (Value& cell : column.values) list_values(cell, all);
        }
    }
}

class Mutator {
public:
    Mutator(Value& document, Rng& rng) : rng_(rng) { list_values(document, all_); }

    void change_one() {
        Value& value = *rng_.pick(all_);
        if (rng_.chance(0.05F)) {
            value = Value(*rng_.pick(all_));
        } else if (value.get<Rows>() && rng_.chance(0.1F)) {
            unpack_all(value);
        } else {
            std::visit(*this, value.data);
        }
    }

    void operator()(std::monostate /*unused*/) const {}
    void operator()(bool& truth) const { truth = !truth; }
    void operator()(i64& number) const { number = rng_.pick(odd_integers); }
    void operator()(double& number) const { number = static_cast<double>(rng_.pick(odd_reals)); }
    void operator()(Bytes& bytes) const { flip(bytes, rng_); }

    void operator()(std::string& text) const {
        const std::string* other = rng_.pick(all_)->get<std::string>();
        text = other ? *other : "";
    }

    template <class Item>
    void operator()(std::vector<Item>& items) const {
        if (items.empty() || rng_.chance(0.2F)) return items.clear();
        const auto chosen = items.begin() + rng_.below(count(items));
        if (rng_.chance(0.5F)) {
            items.erase(chosen);
        } else {
            items.push_back(Item(*chosen));
        }
    }

    void operator()(Rows& rows) const {
        if (rng_.chance(0.1F)) return (*this)(rows.columns);
        Column& column = rows.columns[rng_.below(count(rows.columns))];
        if (!column.labels.empty()) return (*this)(column.labels[rng_.below(count(column.labels))]);
        if (column.scalar != Scalar::none) change_a_number(column);
    }

private:
    void change_a_number(Column& column) const {
        const auto bytes = std::make_shared<Bytes>(column.bytes.begin(), column.bytes.end());
        const std::size_t size = size_of(column.scalar);
        u8* cell = bytes->data() + rng_.next() % (bytes->size() / size) * size;
        if (column.scalar == Scalar::f32) {
            std::memcpy(cell, &rng_.pick(odd_reals), size);
        } else {
            std::memcpy(cell, &rng_.pick(odd_integers), size);
        }
        column.bytes = *bytes;
        column.owned = bytes;
    }

    Rng& rng_;
    std::vector<Value*> all_;
};

}  // namespace

Bytes mutated(std::span<const u8> body, Rng& rng) {
    const Bytes file = with_header(body);
    Result<Value> document = decode(file);
    if (!document || rng.chance(0.1F)) {
        Bytes flipped(body.begin(), body.end());
        flip(flipped, rng);
        return flipped;
    }
    Mutator(*document, rng).change_one();
    const Bytes changed = encode(*document);
    return {changed.begin() + document_header_size, changed.end()};
}

}  // namespace hs::fuzz
