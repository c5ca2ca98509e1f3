// A pack loaded for one game: its content read into the game's own types, and every name checked.
#pragma once

#include "hindsight/core/directory.hpp"
#include "hindsight/input/bindings.hpp"
#include "hindsight/render/missing.hpp"
#include "hindsight/shell/definition.hpp"
#include "hindsight/shell/effects.hpp"

namespace hs {

// It never moves, because runs and catalogues point into it.
struct Bundle {
    Definition game;
    Assets assets;
    Effects effects;
    Bindings bindings;
    Any content;
    Directory directory;

    // What play can do without, such as a picture that is not drawn yet.
    std::vector<std::string> warnings;

    static Result<std::unique_ptr<Bundle>> load(Definition game, std::span<const u8> pack);

    std::string describe(const Missing::Entry& missing) const;
};

}  // namespace hs
