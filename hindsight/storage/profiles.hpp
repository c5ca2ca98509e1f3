// The people who play a game on this machine, each with their own settings, records and
// achievements. A profile's files are named by its number, so its name can be anything.
#pragma once

#include "hindsight/core/value.hpp"
#include "hindsight/sim/honours.hpp"
#include "hindsight/storage/notices.hpp"
#include "hindsight/storage/store.hpp"

namespace hs {

struct Profile {
    std::string name;
    i64 last_played = 0;  // seconds since 1970
    Map<Name, i64> records;
    Map<Name, bool> achievements;
    Map<Name, Value> settings;  // by section; one that this build does not know is kept
    i64 identity = 0;           // tells it from another that has had, or taken, its number
};
HS_FIELDS(Profile, name, last_played, records, achievements, settings, identity);

class Profiles {
public:
    static constexpr i32 most = 8;
    static constexpr i32 slot_count = 8;

    // The arguments must outlive it. It starts to read the profiles at once.
    Profiles(Store& store, const Honours& honours, Notices& notices);

    bool ready() const { return ready_; }

    // Null if no profile has that number.
    const Profile* find(i32 number) const { return all_[number] ? &*all_[number] : nullptr; }
    i32 size() const;  // how many there are
    std::optional<i32> last_used() const;

    // Gives the new profile's number.
    Result<i32> create(std::string name);
    void remove(i32 number);  // with its saves

    // Changes the profile at once, and its file as it is by then, so that two copies of the game
    // lose nothing of each other's. `change` must own all that it uses.
    void change(i32 number, const std::function<void(Profile&)>& change);

    // Writes what the profile's file has missed through a failure or a change of place, if
    // anything.
    void catch_up(i32 number);

    void earn(i32 number, const Earned& earned);

    // A field that is missing, unknown or of another type is passed over.
    void get_settings(i32 number, Name section, Object into) const;
    void set_settings(i32 number, Name section, Object from);

    // "player1.auto.save"
    static std::string key_of(i32 number, std::string_view part = "profile");
    static std::string key_of_slot(i32 number, i32 slot);

    // Called just before a number stops meaning the profile that it did.
    std::function<void(i32 number)> on_leaving;

private:
    void take_in(i32 number, const Result<Stored>& stored);
    void yield_to_another(i32 number);
    void merge(i32 number, const Profile& otherwise, std::function<void(Profile&)> change);
    void report_failure(i32 number, const Error& why);

    Store& store_;
    const Honours& honours_;
    Notices& notices_;
    std::array<std::optional<Profile>, most> all_;
    std::array<std::optional<i32>, most> complete_at_;  // the place where its file lacks nothing
    bool ready_ = false;
};

i64 seconds_since_1970();

}  // namespace hs
