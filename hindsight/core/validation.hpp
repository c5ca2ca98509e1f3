// A game's own rules for its content and its saves. Loading calls `validate`, if there is one
// beside the struct, and reports each broken rule with its file and line.
//
//     inline void validate(const Weapon& weapon, Validation& v) {
//         v.require(weapon.cooldown > 0, "cooldown", "must be at least 1");
//     }
#pragma once

#include "hindsight/core/type.hpp"

namespace hs {

class Validation {
public:
    Validation(Reader& reader, const Value& value) : reader_(reader), value_(value) {}

    void require(bool holds, std::string_view field, std::string_view message);

    // When a save is loading, the content that `name` refers to, if there is any. Otherwise null.
    template <class T>
    const T* find(Ref<T> name) const {
        return static_cast<const T*>(find(type_key<T>, name));
    }

private:
    const void* find(TypeKey target, Name name) const;

    Reader& reader_;
    const Value& value_;
};

}  // namespace hs
