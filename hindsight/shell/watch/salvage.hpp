// Loads the save of a build whose state was different, with no migration, by dropping what no
// longer fits. Only a restart under --watch may do this: a player's save is never pared.
#pragma once

#include "hindsight/storage/save_codec.hpp"

namespace hs {

// A field of another name or type goes back to its default. A row, item or entry that names missing
// content, or fails its `validate`, is removed. Each kind of loss adds a warning.
Result<Loaded> salvage(const SaveCodec& codec, std::span<const u8> save,
                       std::vector<std::string>& warnings);

}  // namespace hs
