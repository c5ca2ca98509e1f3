#include "hindsight/core/bytes.hpp"

namespace hs {

Bytes zeroed_bytes(std::size_t size) { return Bytes(size); }

Bytes copy_of(std::span<const u8> bytes) { return {bytes.begin(), bytes.end()}; }

void append_bytes(Bytes& to, std::span<const u8> more) {
    to.insert(to.end(), more.begin(), more.end());
}

}  // namespace hs
