#include "tests/support/baking.hpp"

#include <stdexcept>

#include "tests/support/process.hpp"

namespace hs::test {

Bytes baked(std::string_view toml) {
    const Scratch folder;
    folder.write("content/game.toml", toml);
    const Finished bake =
        run({HS_BIN "/hindsight", "bake", folder.path("content"), "-o", folder.path("pack")});
    if (bake.status != 0) throw std::runtime_error(bake.err);
    const std::string pack = read_text(folder.path("pack"));
    return {pack.begin(), pack.end()};
}

}  // namespace hs::test
