#include "hindsight/playtest/runs/account.hpp"

#include "hindsight/core/document.hpp"
#include "hindsight/core/reader.hpp"
#include "hindsight/core/writer.hpp"

namespace hs {

Bytes encode_account(const Account& account) { return encode(to_packed_value(object_of(account))); }

Result<Account> decode_account(std::span<const u8> bytes) {
    const Result<Value> document = decode(bytes);
    if (!document) return fail(document);
    Account account;
    Problems problems;
    Reader(problems, Reader::Mode::state).read(*document, object_of(account));
    return problems.result().map([&] { return std::move(account); });
}

std::string signature_of(const Fault& fault) {
    std::string message = fault.message;
    if (fault.kind == FaultKind::crash || fault.kind == FaultKind::save)
        std::erase_if(message, [](char letter) { return letter >= '0' && letter <= '9'; });
    return std::string(name_of(fault.kind)) + ": " + message;
}

}  // namespace hs
