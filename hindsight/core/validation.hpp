// A game's own rules for its content. Loading calls `validate`, if there is one beside the struct,
// and reports each broken rule with its file and line.
//
//     inline void validate(const Weapon& weapon, Validation& v) {
//         v.require(weapon.cooldown > 0, "cooldown", "must be at least 1");
//     }
#pragma once

#include <string_view>

namespace hs {

class Reader;
struct Value;

class Validation {
public:
    Validation(Reader& reader, const Value& value) : reader_(reader), value_(value) {}

    void require(bool holds, std::string_view field, std::string_view message);

private:
    Reader& reader_;
    const Value& value_;
};

}  // namespace hs
