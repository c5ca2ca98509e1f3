#include "hindsight/core/reflect.hpp"

#include "hindsight/core/bytes.hpp"
#include "hindsight/core/packing.hpp"
#include "hindsight/core/reader.hpp"

namespace hs {
namespace {

template <class T>
Type flat_type(Kind kind, std::string_view name) {
    Type type = basic_type<T>(kind, name);
    type.flat = true;
    return type;
}

template <class T>
Type point_type(std::string_view name) {
    RecordOf<T> point(name);
    point.type.positional = true;
    return point.add("x", point.sample.x).add("y", point.sample.y).type;
}

// Only asked of trivial records, which cannot contain themselves.
bool is_flat(const Type& record) {
    std::size_t filled = 0;
    for (const Field& field : record.fields) {
        if (!field.type().flat || field.offset != filled) return false;
        filled += field.type().size;
    }
    return filled == record.size;
}

void read_color(const Value& value, void* color, Reader& reader) {
    if (value.get<Record>()) return reader.read_plainly(value, Object(type_of<Color>(), color));
    const auto* text = value.get<std::string>();
    if (const auto parsed = text ? Color::parse(*text) : std::nullopt) {
        *static_cast<Color*>(color) = *parsed;
    } else {
        reader.mismatch(value, "a colour such as \"#ff8800\"");
    }
}

void read_bytes(const Value& value, void* bytes, Reader& reader) {
    if (const auto* packed = value.get<Bytes>()) {
        *static_cast<Bytes*>(bytes) = copy_of(*packed);
    } else {
        static const Type plain_list = list_type<Bytes>();
        reader.read(value, Object(plain_list, bytes));
    }
}

void add_field_at(Type& record, std::string_view name, detail::FieldPlace place) {
    record.fields.push_back({Name::from(name), place.offset, place.type});
    record.flat = record.trivial && is_flat(record);
}

}  // namespace

const Type& detail::keep(Type (*describe)()) { return *new Type(describe()); }

Type detail::make_type(Kind kind, std::size_t size, bool trivial, void (*construct)(void*),
                       void (*destroy)(void*), void (*copy)(void*, const void*)) {
    return {.kind = kind,
            .size = size,
            .trivial = trivial,
            .construct = construct,
            .destroy = destroy,
            .copy = copy};
}

void detail::add_fields(Type& record, const char* names, const FieldPlace* places) {
    const auto is_gap = [](char letter) { return letter == ',' || letter == ' '; };
    for (; places->type; ++places) {
        while (is_gap(*names)) ++names;
        const char* const start = names;
        while (*names != 0 && !is_gap(*names)) ++names;
        add_field_at(record, {start, names}, *places);
    }
}

void add_field(Type& record, std::string_view name, const void* sample, const void* member,
               TypeLink type) {
    const auto offset = static_cast<const char*>(member) - static_cast<const char*>(sample);
    add_field_at(record, name, {static_cast<std::size_t>(offset), type});
}

Type describe(Tag<bool> /*unused*/) { return flat_type<bool>(Kind::boolean, "bool"); }
Type describe(Tag<float> /*unused*/) { return flat_type<float>(Kind::real, "float"); }
Type describe(Tag<double> /*unused*/) { return flat_type<double>(Kind::real, "double"); }
Type describe(Tag<std::string> /*unused*/) {
    return basic_type<std::string>(Kind::string, "string");
}
Type describe(Tag<std::monostate> /*unused*/) {
    return basic_type<std::monostate>(Kind::record, "nothing");
}
Type describe(Tag<Name> /*unused*/) { return basic_type<Name>(Kind::name, "name"); }
Type describe(Tag<Vec2> /*unused*/) { return point_type<Vec2>("Vec2"); }
Type describe(Tag<Cell> /*unused*/) { return point_type<Cell>("Cell"); }

Type describe(Tag<Bytes> /*unused*/) {
    Type type = list_type<Bytes>();
    type.read = read_bytes;
    type.write = [](const void* bytes) { return Value(*static_cast<const Bytes*>(bytes)); };
    return type;
}

Type describe(Tag<Rect> /*unused*/) {
    RecordOf<Rect> rect("Rect");
    rect.type.positional = true;
    return rect.add("min", rect.sample.min).add("max", rect.sample.max).type;
}

Type describe(Tag<Color> /*unused*/) {
    RecordOf<Color> color("Color");
    color.type.read = read_color;
    color.type.write = [](const void* at) { return Value(static_cast<const Color*>(at)->str()); };
    const Color& c = color.sample;
    return color.add("r", c.r).add("g", c.g).add("b", c.b).add("a", c.a).type;
}

Type describe(Tag<Value> /*unused*/) {
    Type type = basic_type<Value>(Kind::record, "Value");
    type.read = [](const Value& value, void* at, Reader& reader) {
        // Packed rows are views of a file, which the copy will outlive.
        const Result<> unpacked = unpack_all(*static_cast<Value*>(at) = value);
        if (!unpacked) reader.error(value, unpacked.error().message);
    };
    type.write = [](const void* at) { return *static_cast<const Value*>(at); };
    return type;
}

Type describe(Tag<Rng> /*unused*/) {
    RecordOf<Rng> rng("Rng");
    return rng.add("state", rng.sample.state).type;
}

}  // namespace hs
