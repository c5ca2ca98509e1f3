#include "hindsight/platform/web/bridge.hpp"

#include <utility>

#include "hindsight/core/bytes.hpp"

namespace hs {
namespace {

Bytes inbox;

}  // namespace

HS_EXPORT(inbox) u8* open_inbox(i32 size) {
    inbox = zeroed_bytes(size);
    return inbox.data();
}

Bytes take_bytes() { return std::exchange(inbox, {}); }

std::string take_text() {
    const Bytes bytes = take_bytes();
    return {bytes.begin(), bytes.end()};
}

}  // namespace hs
