#include "hindsight/core/problems.hpp"

#include "hindsight/core/format.hpp"

namespace hs {
namespace {

constexpr i32 most_shown = 50;

std::string line(const Source& where, std::string_view severity, std::string_view message) {
    if (!where.file) return std::string(message);
    return formatted("{}: {}: {}", where.str(), severity, message);
}

}  // namespace

void Problems::error(const Source& where, std::string_view message) {
    if (!full()) errors_ += (errors_.empty() ? "" : "\n") + line(where, "error", message);
    ++error_count_;
}

void Problems::warn(const Source& where, std::string_view message) {
    warnings_.push_back(line(where, "warning", message));
}

bool Problems::full() const { return error_count_ >= most_shown; }

Result<> Problems::result() const {
    if (error_count_ == 0) return {};
    if (error_count_ <= most_shown) return fail(errors_);
    return fail(formatted("{}\nand {} more errors", errors_, error_count_ - most_shown));
}

}  // namespace hs
