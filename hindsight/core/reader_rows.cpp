// The reader's tables, and lists that come as `Rows`.
#include <fmt/core.h>

#include <algorithm>

#include "hindsight/core/packing.hpp"
#include "hindsight/core/reader.hpp"
#include "hindsight/core/validation.hpp"

namespace hs {
namespace {

bool has_validation(const Type& type) {
    if (type.validate) return true;
    return type.kind == Kind::record && std::ranges::any_of(type.fields, [](const Field& field) {
               return has_validation(field.type());
           });
}

std::span<u64> ids_of(Object table) {
    return {static_cast<u64*>(table.type->at(table.address, 0)),
            static_cast<std::size_t>(table.count())};
}

}  // namespace

void Reader::read_rows(const Value& value, Object object) {
    const i32 errors_before = problems_.error_count();
    if (!read_rows_directly(*value.get<Rows>(), object, *this)) {
        auto items = unpack(*value.get<Rows>(), values_left_);
        if (!items) return error(value, items.error().message);
        return read_plainly(std::move(*items), object);
    }
    if (object.type->kind == Kind::table) check_ids(value, object);
    if (problems_.error_count() > errors_before || !has_validation(object.type->element())) return;

    const Any row(object.type->element());
    for (i32 i = 0; i < object.count(); ++i) {
        if (object.type->kind == Kind::table) object.get_row(i, row.object());
        const Scope scope(*this, fmt::format("[{}]", i));
        validate_throughout(value,
                            object.type->kind == Kind::table ? row.object() : object.item(i));
    }
}

void Reader::validate_throughout(const Value& value, Object object) {
    if (object.type->kind == Kind::record) {
        for (const Field& field : object.type->fields) validate_throughout(value, object[field]);
    }
    Validation validation(*this, value);
    if (object.type->validate) object.type->validate(object.address, validation);
}

void Reader::read_table(const Value& value, Object object) {
    if (mode_ == Mode::content)
        return error(value, "a table is filled in play, and cannot be given");
    const auto* items = value.get<List>();
    if (!items) return mismatch(value, "a list of rows");

    object.type->reset(object.address, count(*items));
    Any row(object.type->element());
    for (i32 i = 0; i < count(*items); ++i) {
        const Scope scope(*this, fmt::format("[{}]", i));
        Value fields = (*items)[i];
        read("id", fields.take("id"), object.cell(0, i));
        row.reset();
        read(fields, row.object());
        object.set_row(i, row.object());
    }
    check_ids(value, object);
}

// Finding a row by its id relies on their order.
void Reader::check_ids(const Value& value, Object table) {
    const std::span<const u64> ids = ids_of(table);
    if (ids.empty()) return;
    // Ids stay far below 2^63, so any that fails to rise leaves the top bit set here.
    u64 faults = ids[0] - 1;
    for (std::size_t i = 1; i < ids.size(); ++i) faults |= ids[i] | (ids[i] - ids[i - 1] - 1);
    if (faults >> 63 != 0) error(value, "the rows' ids do not rise");
    highest_id_ = std::max(highest_id_, ids.back());
}

}  // namespace hs
