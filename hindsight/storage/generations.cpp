#include "hindsight/storage/generations.hpp"

#include "hindsight/core/document.hpp"
#include "hindsight/core/format.hpp"

namespace hs {

std::vector<std::string> Generations::keys_of(const std::string& key) {
    return {key, key + ".1", key + ".2"};
}

Generations::Generations(std::string key, std::span<const Transaction::Found> files)
    : key_(std::move(key)), files_(files) {
    // Writing never leaves the newest missing, so someone meant to remove it.
    if (files[0] && !*files[0]) return;
    for (const Transaction::Found& file : files) {
        const std::optional<u64> stamp = file && *file ? stamp_of(**file) : std::nullopt;
        if (&file == files.data()) stamp_ = stamp;
        if (stamp) good_.push_back(&**file);
    }
}

Result<Stored> Generations::newest_good() const {
    if (!good_.empty()) return Stored{*good_[0], !stamp_};
    if (!files_[0]) return fail(files_[0]);
    if (*files_[0]) return fail(decode(**files_[0]));
    return Stored{};
}

Result<std::vector<Transaction::Write>> Generations::replaced_by(Bytes bytes) const {
    // What cannot be read cannot be kept, so it is not overwritten.
    if (!files_[0]) return fail(files_[0]);
    const std::vector<std::string> keys = keys_of(key_);
    std::vector<Transaction::Write> writes;
    if (stamp_) {
        for (i32 age = std::min(count(good_), kept - 1); age > 0; --age)
            writes.push_back({keys[age], *good_[age - 1]});
    } else if (const std::optional<Bytes>& damaged = *files_[0]; damaged && !damaged->empty()) {
        const u64 mark =
            Name::hash_of({reinterpret_cast<const char*>(damaged->data()), damaged->size()});
        writes.push_back({key_ + ".damaged-" + hexadecimal(static_cast<u32>(mark), 8), damaged});
    }
    writes.push_back({key_, std::move(bytes)});
    return writes;
}

std::vector<Transaction::Write> Generations::erased() const {
    const std::vector<std::string> keys = keys_of(key_);
    return {{keys[2]}, {keys[1]}, {keys[0]}};
}

}  // namespace hs
