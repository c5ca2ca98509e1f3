#include "hindsight/platform/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "hindsight/core/value.hpp"

namespace hs {
namespace {

namespace fs = std::filesystem;

Result<> write_directly(const std::string& path, std::span<const u8> bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    if (!file) return fail(std::strerror(errno));
    const bool written = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1;
    if (std::fclose(file) != 0 || !written) return fail(std::strerror(errno));
    return {};
}

Result<> replace(const std::string& path, std::span<const u8> bytes) {
    const std::string temporary = fmt::format("{}.{}.tmp", path, getpid());
    Result<> result = write_directly(temporary, bytes);
    if (result && std::rename(temporary.c_str(), path.c_str()) != 0)
        result = fail(std::strerror(errno));
    if (!result) std::remove(temporary.c_str());
    return result;
}

}  // namespace

Result<Bytes> read_file(const std::string& path) {
    const auto refuse = [&](std::string_view why) {
        return fail(fmt::format("cannot read '{}': {}", path, why));
    };
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error) return refuse(error.message());
    if (size > max_file_bytes) return refuse("it is larger than 256 MB");

    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (!file) return refuse(std::strerror(errno));
    Bytes bytes(size);
    const bool whole = bytes.empty() || std::fread(bytes.data(), bytes.size(), 1, file) == 1;
    std::fclose(file);
    if (!whole) return refuse("it ended early");
    return bytes;
}

Result<> write_file(const std::string& path, std::span<const u8> bytes) {
    // Renaming over a device or a pipe would destroy it.
    std::error_code ignored;
    const Result<> result =
        fs::is_other(path, ignored) ? write_directly(path, bytes) : replace(path, bytes);
    if (!result) return fail(fmt::format("cannot write '{}': {}", path, result.error().message));
    return {};
}

}  // namespace hs
