// Reads and writes documents without ever blocking a frame. Requests are done in order, and each
// reports its result from `poll`.
//
//     store.write("notes", [copy](const Stored&) { return encode(copy); }, on_done);
//     store.poll();   // each frame
//
// If the place vanishes, the queue is held until `retry`, `choose` or `give_up`.
#pragma once

#include <list>
#include <map>

#include "hindsight/storage/generations.hpp"

namespace hs {

class Store {
public:
    // Gives the new document, having seen the old. It runs off the frame, perhaps more than once,
    // so it must own a copy of all that it uses.
    using Make = std::function<Result<Bytes>(const Stored& old)>;
    using Done = std::function<void(const Result<>&)>;
    using Read = std::function<void(std::span<const Result<Stored>>)>;

    explicit Store(std::unique_ptr<Shelf> shelf) : shelf_(std::move(shelf)) {}
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();  // finishes pending writes, without reporting them

    void read(std::vector<std::string> keys, Read done);

    // The same, but it does not count as having seen the documents, for `write`.
    void peek(std::vector<std::string> keys, Read done);

    // Refused if another process has written the key since this store last read or wrote it.
    void write(std::string key, Make make, Done done);

    // For a `make` that merges with the old document, and so loses nothing of another's.
    void merge(std::string key, Make make, Done done);

    void erase(std::string key, Done done);
    void erase_all(std::vector<std::string> keys, Done done);  // in order, until one fails

    void poll() { advance(false); }
    void finish() { advance(true); }  // waits until it is idle or held
    bool idle() const { return queue_.empty(); }

    // Why the queue is held, or nothing if it is not.
    const std::optional<Error>& held() const { return held_; }
    void retry();
    void give_up();  // every waiting request fails

    // What is already in the new place counts as another process's, unless it is just the same.
    void choose(std::unique_ptr<Shelf> shelf);
    i32 places_chosen() const { return places_chosen_; }

private:
    using Writes = Result<std::vector<Transaction::Write>>;

    using Stamps = std::vector<u64>;

    struct Request {
        std::vector<std::string> keys;
        std::function<Writes(std::span<const Generations>, Request&)> decide;
        Done done;
        Stamps expected;  // those that the first key may have, or none if any will do
        Stamps left;      // set by `decide`: the one that each key is left with, if it cares
    };

    static Request reading(std::vector<std::string> keys, Read done, bool remember);
    void commit(std::string key, Make make, Done done, bool exclusive);
    void enqueue(Request request);
    void begin_next();
    void advance(bool wait);
    void note_stamps(bool succeeded);
    void complete(const Result<>& result);

    std::list<Request> queue_;  // the first is under way unless it is held
    std::map<std::string, Stamps> seen_;
    i32 places_chosen_ = 0;
    std::optional<Error> held_;
    bool under_way_ = false;
    std::unique_ptr<Shelf> shelf_;
};

}  // namespace hs
