// The lasting name of a table row. All tables of a world draw from one counter that never goes
// back, so an id is never reused, and an `Id<>` can name a row of any table.
#pragma once

#include "hindsight/core/id_scope.hpp"
#include "hindsight/core/reflect.hpp"

namespace hs {

template <class T = void>
struct Id {
    u64 serial = 0;  // zero for none

    constexpr Id() = default;
    constexpr explicit Id(u64 number) : serial(number) {}
    template <class Other>
        requires std::is_void_v<T>
    constexpr Id(Id<Other> other) : serial(other.serial) {}

    constexpr explicit operator bool() const { return serial != 0; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

template <class T>
Type describe(Tag<Id<T>> /*unused*/) {
    return type_of<u64>();
}

}  // namespace hs
