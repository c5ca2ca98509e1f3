#include "tests/support/baking.hpp"

#include <stdexcept>

#include "tests/support/process.hpp"

namespace hs::test {

Bytes baked(std::string_view toml) {
    const Scratch folder;
    folder.write("content/game.toml", toml);
    return baked_folder(folder.path("content"));
}

Bytes baked_folder(const std::string& path) {
    const Scratch output;
    const std::string tool = tool_path;
    const Finished bake = run({tool, "bake", path, "-o", output.path("pack")});
    if (bake.status != 0) throw std::runtime_error(bake.err);
    const std::string pack = read_text(output.path("pack"));
    return {pack.begin(), pack.end()};
}

}  // namespace hs::test
