// hindsight_fuzz --target=save|replay|pack [--seeds=FOLDER] [libFuzzer's arguments]
#include <fmt/core.h>

#include <algorithm>

#include "hindsight/platform/files.hpp"
#include "tests/fuzz/mutator.hpp"
#include "tests/fuzz/targets.hpp"

namespace {

using namespace hs;

const fuzz::Target* target = nullptr;

// libFuzzer passes over arguments that start with two dashes.
std::string_view option(std::span<char*> arguments, std::string_view prefix) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(prefix)) return argument.substr(prefix.size());
    }
    return {};
}

void write_seeds(std::string_view folder) {
    for (i32 number = 0; const Bytes& seed : target->seeds()) {
        const Result<> written = write_file(fmt::format("{}/seed{}", folder, ++number), seed);
        HS_ASSERT(written, written.error().message);
    }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" {

std::size_t LLVMFuzzerMutate(u8* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const std::span arguments(*argv, *argc);
    target = &fuzz::target_named(option(arguments, "--target="));
    if (const auto folder = option(arguments, "--seeds="); !folder.empty()) write_seeds(folder);
    return 0;
}

int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
    target->open({data, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t room, unsigned seed) {
    Rng rng(seed);
    if (rng.chance(0.25F)) return LLVMFuzzerMutate(data, size, room);
    const Bytes changed = fuzz::mutated({data, size}, rng);
    if (changed.size() > room) return LLVMFuzzerMutate(data, size, room);
    std::ranges::copy(changed, data);
    return changed.size();
}
}
// NOLINTEND(readability-identifier-naming)
