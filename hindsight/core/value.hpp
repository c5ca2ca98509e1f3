// A tree of named fields: the form that content, packs and reports take between a file and a
// struct. Each value remembers where it was written, so errors can point there.
#pragma once

#include <string>
#include <variant>

#include "hindsight/core/name.hpp"

namespace hs {

constexpr i32 max_nesting = 64;
constexpr i64 max_file_bytes = i64{256} << 20;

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

struct Value {
    std::variant<std::monostate, bool, i64, double, std::string, Bytes, List, Record> data;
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

// Bytes are written as a count, since reports have no use for them.
std::string to_json(const Value& value);

}  // namespace hs
