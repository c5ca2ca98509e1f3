// Tables and long lists as `Rows`: a named, typed column of raw numbers for each field, which
// saves and loads at the speed of copying memory.
#pragma once

#include "hindsight/core/error.hpp"
#include "hindsight/core/type.hpp"
#include "hindsight/core/value.hpp"

namespace hs {

// `container` is a table or a list. The columns may be views of its memory.
Rows pack_rows(Object container);

// Fills `container`, unless the columns are not exactly those that it would write itself.
bool read_rows_directly(const Rows& rows, Object container, Reader& reader);

// The same data as a list of ordinary values. Fails if that would be too many.
Result<List> unpack(const Rows& rows, i64& values_left);

// Does that throughout `value`, which then no longer views any other memory.
Result<> unpack_all(Value& value);

}  // namespace hs
