// Who is playing, and their game. One profile owns a game in progress: it cannot begin until
// someone has signed in, and signing out autosaves it and ends it.
//
// Nothing here waits for the disk. Call `poll` each frame, and show what arrives in `notices`.
#pragma once

#include "hindsight/storage/playthrough.hpp"
#include "hindsight/storage/profiles.hpp"
#include "hindsight/storage/save_codec.hpp"

namespace hs {

class Host {
public:
    static constexpr i32 auto_slot = 0;
    static constexpr i32 quick_slot = 1;
    static constexpr i32 slot_count = Profiles::slot_count;  // the rest are the player's own

    // Nothing if it is empty; or what the save is, or why it cannot be loaded.
    using Slot = std::optional<Result<SaveInfo>>;

    // What the codec points at, and the honours, must outlive it.
    Host(SaveCodec codec, const Honours& honours, std::unique_ptr<Shelf> shelf);
    ~Host();

    void poll() { store_.poll(); }

    // Reading the slots takes a moment, after which `has_slots` is true.
    void sign_in(i32 profile);
    void sign_out();
    std::optional<i32> player() const { return player_; }
    bool has_slots() const { return has_slots_; }
    const Slot& slot(i32 number) const { return slots_[number]; }
    std::optional<i32> latest_slot() const;

    // A new game, from the start or from a checkpoint.
    void begin(u64 seed, const Any* progress = nullptr);
    void step(Object actions);
    void end();  // autosaves
    bool in_progress() const { return in_progress_; }

    void save(i32 slot, std::string label = "");
    void load(i32 slot);
    void erase(i32 slot);

    // A save as a file of its own. Importing checks the file and puts it in the slot.
    void export_slot(i32 slot, std::function<void(const Bytes&)> deliver);
    void import_to(i32 slot, Bytes file);

    // Before a game begins, this is a new run that nobody is playing.
    Playthrough& game() { return game_; }
    Profiles& profiles() { return profiles_; }
    Store& store() { return store_; }

    Notices notices;
    std::function<Image()> photograph;  // for thumbnails

private:
    void forget_player();
    void autosave();
    void commit(i32 slot, std::function<Result<Bytes>()> make, SaveInfo info);
    Store::Read if_saved(std::function<void(const Stored&)> use);
    void adopt(const Stored& stored);
    std::shared_ptr<const Snapshot> copy_of_the_run();
    std::string key_of(i32 slot) const;
    void report(const Text& what, const Error& why);

    SaveCodec codec_;
    Store store_;
    Profiles profiles_;
    Playthrough game_;
    std::optional<i32> player_;
    i64 sitting_ = 0;  // rises at each signing in or out, so that late results reach nobody else
    std::array<Slot, slot_count> slots_;
    std::shared_ptr<Snapshot> spare_;
    bool has_slots_ = false;
    bool in_progress_ = false;
};

}  // namespace hs
