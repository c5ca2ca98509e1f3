// One request from a `Conductor` to a `Soundboard`. It is plain bytes with no pointers, so the two
// may be in different threads or different programs, as long as they have the same pack.
#pragma once

#include "hindsight/core/fields.hpp"

namespace hs {

// Each has a volume of its own.
enum class Bus : u8 { effects, interface, music };
HS_ENUM(Bus, effects, interface, music);

constexpr i32 bus_count = 3;
constexpr i32 max_loops = 16;

struct Command {
    enum class Kind : u8 { play, loop, music, bus_volume, master_volume };
    static constexpr i32 nothing = -1;

    Kind kind = Kind::play;
    Bus bus = Bus::effects;
    u16 slot = 0;         // which loop
    i32 asset = nothing;  // a place among the sounds or songs; the placeholder follows the sounds
    float volume = 1;
    float pan = 0;
    float pitch = 1;
    float duck = 0;
    float intensity = 1;

    bool operator==(const Command&) const = default;
};
static_assert(std::is_trivially_copyable_v<Command> && sizeof(Command) == 28);

}  // namespace hs
