// `type_of<T>()` describes plain data: fixed-width numbers, reflected enums and structs, names,
// and `string`, `vector`, `array`, `optional` and `variant` of those. Anything else fails to
// compile. A type joins in by having a `describe(Tag<T>)` beside it.
#pragma once

#include <cstring>
#include <new>
#include <optional>
#include <string>
#include <variant>

#include "hindsight/core/color.hpp"
#include "hindsight/core/random.hpp"
#include "hindsight/core/type.hpp"
#include "hindsight/core/validation.hpp"

namespace hs {

namespace detail {

// Keeps a description for the life of the process.
[[gnu::noinline]] const Type& keep(Type (*describe)());

}  // namespace detail

template <class T>
const Type& type_of() {
    static_assert(
        requires { describe(Tag<T>{}); },
        "Not plain data. A struct needs HS_FIELDS and an enum HS_ENUM; pointers, char, "
        "sets and hash maps cannot be used.");
    static const Type& type = detail::keep([] { return describe(Tag<T>{}); });
    return type;
}

template <class T>
Object object_of(const T& value) {
    return {type_of<T>(), &value};
}

namespace detail {

// Descriptions are put together by these functions, which are compiled once. So each type adds
// little to a program but the arguments.
[[gnu::noinline]] Type make_type(Kind kind, std::size_t size, bool trivial,
                                 void (*construct)(void*), void (*destroy)(void*),
                                 void (*copy)(void*, const void*));

struct FieldPlace {
    std::size_t offset = 0;
    TypeLink type = nullptr;

    template <class T>
    static constexpr TypeLink link = &type_of<T>;
};

// `names` is "pos, health". The last of `places` is empty.
void add_fields(Type& record, const char* names, const FieldPlace* places);

inline void leave_alone(void* /*unused*/) {}

template <std::size_t Size>
void copy_bytes(void* to, const void* from) {
    std::memmove(to, from, Size);
}

template <class T>
void construct(void* at) {
    new (at) T{};
}

template <class T>
void destroy(void* at) {
    static_cast<T*>(at)->~T();
}

template <class T>
void copy(void* to, const void* from) {
    *static_cast<T*>(to) = *static_cast<const T*>(from);
}

template <class T>
Type unnamed_type(Kind kind) {
    if constexpr (std::is_trivially_copyable_v<T>) {
        return make_type(kind, sizeof(T), true, construct<T>, leave_alone, copy_bytes<sizeof(T)>);
    } else {
        return make_type(kind, sizeof(T), false, construct<T>, destroy<T>, copy<T>);
    }
}

}  // namespace detail

// What every type has. `describe` functions start from this.
template <class T>
Type basic_type(Kind kind, std::string_view name) {
    static_assert(alignof(T) <= alignof(std::max_align_t));
    Type type = detail::unnamed_type<T>(kind);
    type.name = name;
    if constexpr (requires(const T& value, Validation& v) { validate(value, v); }) {
        type.validate = [](const void* at, Validation& v) {
            validate(*static_cast<const T*>(at), v);
        };
    }
    return type;
}

// Adds the field that lies at `member` inside `sample`.
void add_field(Type& record, std::string_view name, const void* sample, const void* member,
               TypeLink type);

// Builds the description of a struct that cannot use `HS_FIELDS`, such as a template.
//
//     RecordOf<Cell> r("Cell");
//     return r.add("x", r.sample.x).add("y", r.sample.y).type;
template <class T>
struct RecordOf {
    T sample{};
    Type type;

    explicit RecordOf(std::string_view name) : type(basic_type<T>(Kind::record, name)) {}

    template <class F>
    RecordOf& add(std::string_view name, const F& member) {
        add_field(type, name, &sample, &member, &type_of<F>);
        return *this;
    }
};

template <Reflected T>
Type describe(Tag<T> tag) {
    Type type = basic_type<T>(Kind::record, hs_name(tag));
    detail::add_fields(type, hs_field_names(tag), hs_places(tag, Tag<detail::FieldPlace>{}));
    return type;
}

template <class T, class... Options>
concept OneOf = (std::is_same_v<T, Options> || ...);

template <OneOf<i8, i16, i32, i64, u8, u16, u32, u64> T>
Type describe(Tag<T> /*unused*/) {
    Type type = basic_type<T>(Kind::integer, "integer");
    type.flat = true;
    type.is_signed = std::is_signed_v<T>;
    return type;
}

template <class T>
    requires requires { hs_enumerators(Tag<T>{}); }
Type describe(Tag<T> tag) {
    Type type = basic_type<T>(Kind::enumeration, "enum");
    type.flat = true;
    type.is_signed = std::is_signed_v<std::underlying_type_t<T>>;
    const auto enumerators = hs_enumerators(tag);
    type.enumerators.assign(enumerators.begin(), enumerators.end());
    return type;
}

// The spelling of a reflected enumerator.
template <class T>
constexpr std::string_view name_of(T value) {
    for (const Enumerator& enumerator : hs_enumerators(Tag<T>{})) {
        if (enumerator.value == static_cast<i64>(value)) return enumerator.name.text();
    }
    return {};
}

Type describe(Tag<bool>);
Type describe(Tag<float>);
Type describe(Tag<double>);
Type describe(Tag<std::string>);
Type describe(Tag<std::monostate>);
Type describe(Tag<Bytes>);
Type describe(Tag<Name>);
Type describe(Tag<Vec2>);
Type describe(Tag<Rect>);
Type describe(Tag<Cell>);
Type describe(Tag<Color>);
Type describe(Tag<Rng>);
Type describe(Tag<Value>);  // kept as it is, whatever it holds

template <class T>
Type describe(Tag<Ref<T>> /*unused*/) {
    Type type = type_of<Name>();
    type.target = type_key<T>;
    return type;
}

template <class List>
Type list_type() {
    using Element = typename List::value_type;
    Type type = basic_type<List>(Kind::list, "list");
    type.element = &type_of<Element>;
    type.count = [](const void* list) { return count(*static_cast<const List*>(list)); };
    type.at = [](void* list, i32 index) -> void* {
        return static_cast<List*>(list)->data() + index;
    };
    if constexpr (requires(List list) { list.clear(); }) {
        type.reset = [](void* list, i32 size) {
            detail::destroy<List>(list);
            new (list) List(size);
        };
    }
    return type;
}

template <class T>
Type describe(Tag<std::vector<T>> /*unused*/) {
    static_assert(!std::is_same_v<T, bool>, "vector<bool> packs bits; use vector<u8>.");
    return list_type<std::vector<T>>();
}

template <class T, std::size_t N>
Type describe(Tag<std::array<T, N>> /*unused*/) {
    return list_type<std::array<T, N>>();
}

template <class T>
Type describe(Tag<std::optional<T>> /*unused*/) {
    using Optional = std::optional<T>;
    Type type = basic_type<Optional>(Kind::optional, "optional");
    type.element = &type_of<T>;
    type.count = [](const void* at) { return i32{static_cast<const Optional*>(at)->has_value()}; };
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): callers stay below `count`.
    type.at = [](void* at, i32) -> void* { return &**static_cast<Optional*>(at); };
    type.reset = [](void* at, i32 size) {
        static_cast<Optional*>(at)->reset();
        if (size > 0) static_cast<Optional*>(at)->emplace();
    };
    return type;
}

template <class Variant, class Alternative>
void* select_alternative(void* at) {
    auto* variant = static_cast<Variant*>(at);
    auto* held = std::get_if<Alternative>(variant);
    return held ? held : &variant->template emplace<Alternative>();
}

template <class Variant, class... Alternatives>
Type variant_type(std::string_view tag) {
    Type type = basic_type<Variant>(Kind::variant, "variant");
    type.tag = tag;
    type.alternatives = {&type_of<Alternatives>...};
    type.which = [](const void* at) {
        return static_cast<i32>(static_cast<const Variant*>(at)->index());
    };
    type.select = [](void* at, i32 index) {
        return std::array{&select_alternative<Variant, Alternatives>...}[index](at);
    };
    return type;
}

template <class... Alternatives>
Type describe(Tag<std::variant<Alternatives...>> /*unused*/) {
    return variant_type<std::variant<Alternatives...>, Alternatives...>("type");
}

}  // namespace hs
