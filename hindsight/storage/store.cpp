#include "hindsight/storage/store.hpp"

#include <algorithm>
#include <utility>

#include "hindsight/core/document.hpp"

namespace hs {

// A place that had vanished may be back by now, and this is the last chance to find out.
Store::~Store() {
    for (Request& request : queue_) request.done = nullptr;
    retry();
    finish();
}

void Store::read(std::vector<std::string> keys, Read done) {
    enqueue(reading(std::move(keys), std::move(done), true));
}

void Store::peek(std::vector<std::string> keys, Read done) {
    enqueue(reading(std::move(keys), std::move(done), false));
}

Store::Request Store::reading(std::vector<std::string> keys, Read done, bool remember) {
    const auto found = std::make_shared<std::vector<Result<Stored>>>(keys.size());
    const auto decide = [found, remember](std::span<const Generations> documents,
                                          Request& request) -> Writes {
        for (std::size_t i = 0; i < documents.size(); ++i) {
            (*found)[i] = documents[i].newest_good();
            if (remember) request.left.push_back(documents[i].stamp());
        }
        return {};
    };
    const auto deliver = [found, done = std::move(done)](const Result<>& result) {
        if (!result) std::ranges::fill(*found, Result<Stored>(fail(result)));
        done(*found);
    };
    return {std::move(keys), decide, deliver};
}

void Store::write(std::string key, Make make, Done done) {
    commit(std::move(key), std::move(make), std::move(done), true);
}

void Store::merge(std::string key, Make make, Done done) {
    commit(std::move(key), std::move(make), std::move(done), false);
}

void Store::commit(std::string key, Make make, Done done, bool exclusive) {
    auto decide = [make = std::move(make), exclusive](std::span<const Generations> documents,
                                                      Request& request) -> Writes {
        const Generations& old = documents[0];
        const bool is_ours = old.stamp() == 0 || request.expected.empty() ||
                             std::ranges::count(request.expected, old.stamp()) > 0;
        if (exclusive && !is_ours) {
            return fail(
                "another copy of the game has saved there since; load that save, or use another "
                "slot");
        }
        auto bytes = make(old.newest_good().value_or(Stored{}));
        if (!bytes) return fail(bytes);
        // It could never be read back.
        if (std::ssize(*bytes) > max_file_bytes) return fail("it is larger than 256 MB");
        request.left = {stamp_of(*bytes).value_or(0)};
        return old.replaced_by(std::move(*bytes));
    };
    enqueue({{std::move(key)}, std::move(decide), std::move(done)});
}

void Store::erase(std::string key, Done done) { erase_all({std::move(key)}, std::move(done)); }

void Store::erase_all(std::vector<std::string> keys, Done done) {
    const auto decide = [](std::span<const Generations> documents, Request& request) -> Writes {
        std::vector<Transaction::Write> writes;
        for (const Generations& document : documents)
            std::ranges::move(document.erased(), std::back_inserter(writes));
        request.left.resize(documents.size());
        return writes;
    };
    enqueue({std::move(keys), decide, std::move(done)});
}

void Store::enqueue(Request request) {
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
    request.expected = seen_[request.keys[0]];
    request.left.clear();
    transaction.decide = [&request](std::span<Transaction::Found> files) {
        std::vector<Generations> documents;
        documents.reserve(request.keys.size());
        for (const std::string& key : request.keys) {
            documents.emplace_back(
                key, files.subspan(documents.size() * Generations::kept, Generations::kept));
        }
        return request.decide(documents, request);
    };
    under_way_ = true;
    shelf_->begin(std::move(transaction));
}

void Store::advance(bool wait) {
    while (under_way_) {
        const std::optional<Receipt> receipt = shelf_->take_receipt(wait);
        if (!receipt) return;
        under_way_ = false;
        note_stamps(receipt->result.has_value());
        if (receipt->place_is_gone) {
            held_ = receipt->result.error();
            return;
        }
        complete(receipt->result);
        begin_next();
    }
}

// A write that fails may have landed all the same, and must not then be taken for another's.
void Store::note_stamps(bool succeeded) {
    const Request& request = queue_.front();
    for (std::size_t i = 0; i < request.left.size(); ++i) {
        Stamps& seen = seen_[request.keys[i]];
        if (succeeded) seen.clear();
        if (succeeded || !seen.empty()) seen.push_back(request.left[i]);
    }
}

void Store::complete(const Result<>& result) {
    const Request request = std::move(queue_.front());
    queue_.pop_front();
    if (request.done) request.done(result);
}

void Store::retry() {
    held_.reset();
    begin_next();
}

void Store::choose(std::unique_ptr<Shelf> shelf) {
    finish();
    shelf_ = std::move(shelf);
    ++places_chosen_;
    retry();
}

void Store::give_up() {
    if (!held_) return;
    for (std::size_t waiting = queue_.size(); waiting > 0; --waiting)
        complete(fail(held_->message));
    retry();
}

}  // namespace hs
