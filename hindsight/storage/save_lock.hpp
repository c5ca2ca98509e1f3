// What a released game's saves may hold: its fields, enumerators and content names. It is kept in
// the content as `[save_lock]`, and `check` fails if one of them goes with no migration.
#pragma once

#include "hindsight/storage/save_codec.hpp"

namespace hs {

struct SaveLock {
    // Rises whenever the rest changes, so that a build can tell a newer one's saves.
    i32 release = 0;
    i32 migrations = 0;
    std::vector<std::string> fields;  // "bats[].pos.x: float"
    std::vector<std::string> values;  // "mood: angry"
    std::vector<std::string> names;   // "weapons: axe"
};
HS_FIELDS(SaveLock, release, migrations, fields, values, names);

// The lock of the game as it is now, which follows `earlier`.
SaveLock lock_of(const SaveCodec& game, const SaveLock& earlier);

// One message for each thing that old saves could lose, with the migration to write.
std::vector<std::string> broken_promises(const SaveCodec& game, const SaveLock& lock);

std::string to_toml(const SaveLock& lock);

}  // namespace hs
