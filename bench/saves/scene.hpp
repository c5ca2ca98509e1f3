// The world of `snapshot` and `save`: entities of 13 four-byte fields. A step copies it out and
// into a second world, and the checksum is of that one.
#pragma once

#include <array>
#include <bit>

#include "bench/harness.hpp"

namespace hs::bench::saves {

struct Fields {
    std::array<float, 7> reals;  // x, y, vx, vy, angle, spin, radius
    std::array<i32, 6> wholes;   // health, armour, mode, timer, target, flags
};

inline Fields fields_of(i32 entity) {
    Fields fields{};
    u32 noise = entity;
    const auto next = [&] { return (noise = noise * 1664525 + 1013904223) >> 16; };
    for (float& real : fields.reals) real = static_cast<float>(next()) / 16;
    for (i32& whole : fields.wholes) whole = static_cast<i32>(next() % 1000);
    return fields;
}

// These are added up, so the order of the entities does not count.
inline u64 fingerprint(const Fields& fields) {
    u64 print = 0;
    for (const u32 word : std::bit_cast<std::array<u32, 13>>(fields))
        print = print * 1'000'003 + word;
    return print;
}

enum class Job : u8 {
    snapshot,
    save,        // write, then open and read
    tried_save,  // write, then `load`, which also plays a tick of the result
    frame,       // `Host::save` alone
};

// With `named`, each row also has a reference to content and a plan's cursor.
std::unique_ptr<Trial> start_hindsight(Job job, i32 entities, bool named);
std::unique_ptr<Trial> start_entt(i32 entities);
std::unique_ptr<Trial> start_protobuf(i32 entities);
std::unique_ptr<Trial> start_protobuf_packed(i32 entities);

}  // namespace hs::bench::saves
