// A tree of named fields: the form that content, packs and reports take between a file and a
// struct. Each value remembers where it was written, so errors can point there.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include "hindsight/core/name.hpp"

namespace hs {

constexpr i32 max_nesting = 64;
constexpr i64 max_file_bytes = i64{256} << 20;
constexpr i64 max_values = 16'000'000;  // in one document, packed numbers aside

struct Source {
    Name file;
    i32 line = 0;

    // "enemies.toml:12"
    std::string str() const;
};

struct Value;
struct Member;
using List = std::vector<Value>;
using Record = std::vector<Member>;

enum class Scalar : u8 { none, boolean, i8, i16, i32, i64, u8, u16, u32, u64, f32, f64 };
std::size_t size_of(Scalar scalar);

// One field of every item of a list. With no `scalar` the data is in `values`, else in `bytes`.
struct Column {
    std::string key;  // "body.pos"; empty if the items are not records
    Scalar scalar = Scalar::none;
    std::vector<std::string> parts;   // "x", "y" where each row has several numbers
    std::vector<std::string> labels;  // if there are any, the numbers choose among them
    std::span<const u8> bytes;        // a view, unless `owned` holds them
    std::shared_ptr<const Bytes> owned;
    List values;

    std::size_t label_at(std::size_t row) const;
};

// A list that is stored by column, and is never empty. See packing.hpp.
struct Rows {
    i32 count = 0;
    std::vector<Column> columns;
};

struct Value {
    std::variant<std::monostate, bool, i64, double, std::string, Bytes, List, Record, Rows> data;
    Source source;

    Value();
    Value(bool truth);
    Value(i32 number);
    Value(i64 number);
    Value(double number);
    Value(const char* text);
    Value(std::string text);
    Value(Bytes bytes);
    Value(List items);
    Value(Record members);
    Value(Rows rows);

    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    // Null if the value is of another kind.
    template <class T>
    const T* get() const {
        return std::get_if<T>(&data);
    }
    template <class T>
    T* get() {
        return std::get_if<T>(&data);
    }

    // Null unless this is a record with that key.
    const Value* find(std::string_view key) const;
    Value* find(std::string_view key);

    // The value at a dotted path, which is made if it is not there. An empty path is this value.
    Value& reach(std::string_view path);

    // Takes a key out of a record. Gives an empty value if it is not there.
    Value take(std::string_view key);

    bool is_none() const { return data.index() == 0; }

    // For messages: `the text "fast"`, `a list`.
    std::string summary() const;
};

struct Member {
    std::string key;
    Value value;
};

// Bytes and packed rows are written as a count.
std::string to_json(const Value& value);

// The same with numbers rounded as `formatted` does, which spares a page the whole of fmt.
std::string to_rough_json(const Value& value);

}  // namespace hs
