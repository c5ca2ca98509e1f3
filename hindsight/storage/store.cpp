#include "hindsight/storage/store.hpp"

#include <utility>

#include "hindsight/core/document.hpp"

namespace hs {

Store::~Store() {
    for (Request& request : queue_) request.done = nullptr;
    finish();
}

void Store::read(std::vector<std::string> keys, Read done) {
    const auto found = std::make_shared<std::vector<Result<Stored>>>(keys.size());
    const auto decide = [found](std::span<const Generations> documents, std::optional<u64>,
                                std::span<u64> stamps) -> Writes {
        for (std::size_t i = 0; i < documents.size(); ++i) {
            (*found)[i] = documents[i].newest_good();
            stamps[i] = documents[i].stamp();
        }
        return {};
    };
    const auto deliver = [found, done = std::move(done)](const Result<>& result) {
        if (!result) std::ranges::fill(*found, Result<Stored>(fail(result)));
        done(*found);
    };
    enqueue({std::move(keys), decide, deliver});
}

void Store::write(std::string key, Make make, Done done) {
    commit(std::move(key), std::move(make), std::move(done), true);
}

void Store::merge(std::string key, Make make, Done done) {
    commit(std::move(key), std::move(make), std::move(done), false);
}

void Store::commit(std::string key, Make make, Done done, bool exclusive) {
    auto decide = [make = std::move(make), exclusive](std::span<const Generations> documents,
                                                      std::optional<u64> expected,
                                                      std::span<u64> stamps) -> Writes {
        const Generations& old = documents[0];
        if (exclusive && old.stamp() != 0 && expected.value_or(old.stamp()) != old.stamp()) {
            return fail(
                "another copy of the game has saved there since; load that save, or use another "
                "slot");
        }
        auto bytes = make(old.newest_good().value_or(Stored{}));
        if (!bytes) return fail(bytes);
        // It could never be read back.
        if (std::ssize(*bytes) > max_file_bytes) return fail("it is larger than 256 MB");
        stamps[0] = stamp_of(*bytes).value_or(0);
        return old.replaced_by(std::move(*bytes));
    };
    enqueue({{std::move(key)}, std::move(decide), std::move(done)});
}

void Store::erase(std::string key, Done done) {
    const auto decide = [](std::span<const Generations> documents, std::optional<u64>,
                           std::span<u64>) -> Writes { return documents[0].erased(); };
    enqueue({{std::move(key)}, decide, std::move(done)});
}

void Store::enqueue(Request request) {
    request.stamps.resize(request.keys.size());
    queue_.push_back(std::move(request));
    begin_next();
}

// The request stays at the front of the queue, where it never moves, until its receipt is taken.
void Store::begin_next() {
    if (under_way_ || held_ || queue_.empty()) return;
    Request& request = queue_.front();
    Transaction transaction;
    for (const std::string& key : request.keys) {
        for (std::string& generation : Generations::keys_of(key))
            transaction.keys.push_back(std::move(generation));
    }
    const auto known = stamps_.find(request.keys[0]);
    const auto expected = known == stamps_.end() ? std::nullopt : std::optional(known->second);
    transaction.decide = [&request, expected](std::span<Transaction::Found> files) {
        std::vector<Generations> documents;
        for (const std::string& key : request.keys) {
            documents.emplace_back(
                key, files.subspan(documents.size() * Generations::kept, Generations::kept));
        }
        return request.decide(documents, expected, request.stamps);
    };
    under_way_ = true;
    shelf_->begin(std::move(transaction));
}

void Store::advance(bool wait) {
    while (under_way_) {
        const std::optional<Receipt> receipt = shelf_->take_receipt(wait);
        if (!receipt) return;
        under_way_ = false;
        if (receipt->place_is_gone) {
            held_ = receipt->result.error();
            return;
        }
        complete(receipt->result);
        begin_next();
    }
}

void Store::complete(const Result<>& result) {
    const Request request = std::move(queue_.front());
    queue_.pop_front();
    for (std::size_t i = 0; i < request.keys.size() && result; ++i)
        stamps_[request.keys[i]] = request.stamps[i];
    if (request.done) request.done(result);
}

void Store::retry() {
    held_.reset();
    begin_next();
}

void Store::choose(std::unique_ptr<Shelf> shelf) {
    finish();
    shelf_ = std::move(shelf);
    stamps_.clear();
    retry();
}

void Store::give_up() {
    if (!held_) return;
    for (std::size_t waiting = queue_.size(); waiting > 0; --waiting)
        complete(fail(held_->message));
    retry();
}

}  // namespace hs
