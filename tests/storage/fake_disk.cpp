#include "tests/storage/fake_disk.hpp"

#include <algorithm>

namespace hs::test {
namespace {

constexpr i32 sector = 16;

class FakeShelf : public Shelf {
public:
    explicit FakeShelf(FakeDisk& disk) : disk_(disk) {}

    void begin(Transaction transaction) override { next_ = std::move(transaction); }

    std::optional<Receipt> take_receipt(bool wait) override {
        if (disk_.is_busy && !wait) return {};
        return transact(disk_, std::exchange(next_, {}));
    }

private:
    FakeDisk& disk_;
    Transaction next_;
};

// The length and each sector reach the disk separately, in any order.
void tear(Bytes& bytes, Rng& rng) {
    if (rng.chance(0.5F)) bytes.resize(rng.range(0, count(bytes)));
    const float loss = rng.pick(std::array{0.0F, 0.3F, 1.0F});
    for (i32 at = 0; at < count(bytes); at += sector) {
        if (rng.chance(loss)) std::fill_n(&bytes[at], min(sector, count(bytes) - at), 0);
    }
}

}  // namespace

void FakeDisk::Relink::apply(Folder& folder) const {
    folder.erase(from);
    if (!to.empty()) folder[to] = file;
}

void FakeDisk::expect(Faults faults) {
    faults_ = faults;
    steps_ = 0;
}

void FakeDisk::lose_power(Rng& rng) {
    for (const Relink& change : std::exchange(unsynced_, {})) {
        if (rng.chance(0.5F)) change.apply(lasting_folder_);
    }
    folder_ = lasting_folder_;
    for (File& file : files_) {
        if (!std::exchange(file.synced, true)) tear(file.bytes, rng);
    }
}

std::map<std::string, Bytes> FakeDisk::files() const {
    std::map<std::string, Bytes> all;
    for (const auto& [name, file] : folder_) all[name] = files_[file].bytes;
    return all;
}

void FakeDisk::overwrite(const std::string& name, Bytes bytes) {
    folder_[name] = lasting_folder_[name] = count(files_);
    files_.push_back({std::move(bytes), true});
}

std::unique_ptr<Shelf> FakeDisk::shelf() { return std::make_unique<FakeShelf>(*this); }

Result<> FakeDisk::step() {
    const bool fails = steps_++ == faults_.fail_at;
    if (fails || has_stopped()) return fail("disk trouble");
    return {};
}

void FakeDisk::relink(Relink change) {
    change.apply(folder_);
    unsynced_.push_back(std::move(change));
}

Result<> FakeDisk::enter() {
    return step().map([this] { entered_ = true; });
}

Transaction::Found FakeDisk::read(const std::string& name) {
    const Result<> stepped = step();
    if (!is_there()) return std::nullopt;
    if (!stepped) return fail(stepped);
    const auto found = folder_.find(name);
    if (found == folder_.end()) return std::nullopt;
    return files_[found->second].bytes;
}

Result<> FakeDisk::create(const std::string& name) {
    return step().map([&] {
        if (!folder_.contains(name)) {
            relink({.to = name, .file = count(files_)});
            files_.emplace_back();
        }
        open_ = folder_[name];
        files_[*open_] = {};
    });
}

Result<> FakeDisk::write(std::span<const u8> bytes) {
    Result<> stepped = step();
    if (!stepped) bytes = bytes.first(bytes.size() / 2);
    files_[*open_] = {Bytes(bytes.begin(), bytes.end())};
    return stepped;
}

Result<> FakeDisk::sync() {
    return step().map([this] { files_[*open_].synced = syncs_files; });
}

Result<> FakeDisk::close() {
    open_.reset();
    return step();
}

Result<> FakeDisk::rename(const std::string& from, const std::string& to) {
    return step().map([&] { relink({from, to, folder_.at(from)}); });
}

Result<> FakeDisk::remove(const std::string& name) {
    return step().map([&] { relink({.from = name}); });
}

Result<> FakeDisk::sync_folder() {
    return step().map([this] {
        if (!syncs_folder) return;
        lasting_folder_ = folder_;
        unsynced_.clear();
    });
}

}  // namespace hs::test
