#include "hindsight/core/writer.hpp"

#include "hindsight/core/error.hpp"

namespace hs {
namespace {

Value write_enumerator(Object object) {
    for (const Enumerator& enumerator : object.type->enumerators) {
        if (enumerator.value == object.integer()) return std::string(enumerator.name);
    }
    assertion_failed("an enum holds a value that has no name", __FILE__, __LINE__);
}

Value write_record(Object object) {
    Record members;
    for (const Field& field : object.type->fields) {
        if (field.type().kind != Kind::cache)
            members.push_back({field.name.str(), to_value(object[field])});
    }
    return members;
}

Value write_list(Object object) {
    List items;
    items.reserve(object.count());
    for (i32 i = 0; i < object.count(); ++i) items.push_back(to_value(object.item(i)));
    return items;
}

Value write_variant(Object object) {
    const Object held = object.held();
    HS_ASSERT(held.type->kind == Kind::record, "a variant's alternatives must be structs");
    Value value = write_record(held);
    Record& members = *value.get<Record>();
    members.insert(members.begin(), {std::string(object.type->tag), std::string(held.type->name)});
    return value;
}

Value write_map(Object object) {
    Record members;
    for (i32 i = 0; i < object.count(); ++i) {
        members.push_back({object.type->key(object.address, i).str(), to_value(object.item(i))});
    }
    return members;
}

Value write_table(Object object) {
    Record columns;
    for (i32 column = 0; column < count(object.type->fields); ++column) {
        List cells;
        for (i32 row = 0; row < object.count(); ++row)
            cells.push_back(to_value(object.cell(column, row)));
        columns.push_back({object.type->fields[column].name.str(), std::move(cells)});
    }
    return columns;
}

}  // namespace

Value to_value(Object object) {
    if (object.type->write) return object.type->write(object.address);
    switch (object.type->kind) {
        case Kind::boolean: return object.as<bool>();
        case Kind::integer: return object.integer();
        case Kind::real: return object.real();
        case Kind::enumeration: return write_enumerator(object);
        case Kind::string: return object.as<std::string>();
        case Kind::name: return object.as<Name>().str();
        case Kind::record: return write_record(object);
        case Kind::list: return write_list(object);
        case Kind::optional: return object.count() > 0 ? to_value(object.item(0)) : Value();
        case Kind::variant: return write_variant(object);
        case Kind::map: return write_map(object);
        case Kind::table: return write_table(object);
        case Kind::cache: break;
    }
    return {};
}

}  // namespace hs
