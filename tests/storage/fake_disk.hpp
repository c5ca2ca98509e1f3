// A disk that promises no more than POSIX does, and can fail, vanish or lose power at any step.
// A file's bytes last once it is synced, and its name once the folder is.
#pragma once

#include <map>

#include "hindsight/core/random.hpp"
#include "hindsight/platform/desktop/disk.hpp"

namespace hs::test {

class FakeDisk : public Disk {
public:
    static constexpr i32 never = -1;

    // Steps are counted from now.
    struct Faults {
        i32 fail_at = never;    // that step alone fails
        i32 stop_at = never;    // that step and all after it, as when the program dies
        bool vanishes = false;  // and having stopped, the folder is not there
    };
    void expect(Faults faults);
    i32 steps_taken() const { return steps_; }

    // Each change that was not synced is kept, lost or torn, whatever became of the others.
    void lose_power(Rng& rng);

    // Behind the program's back.
    std::map<std::string, Bytes> files() const;
    void overwrite(const std::string& name, Bytes bytes);
    bool has_anything_open() const { return entered_ || open_; }

    bool syncs_files = true;
    bool syncs_folder = true;
    bool is_busy = false;  // its shelves finish nothing unless they are waited for

    // Transactions run on the caller's thread, when it asks for the receipt.
    std::unique_ptr<Shelf> shelf();

    Result<> enter() override;
    void leave() override { entered_ = false; }
    bool is_there() override { return !(faults_.vanishes && has_stopped()); }
    Transaction::Found read(const std::string& name) override;
    Result<> create(const std::string& name) override;
    Result<> write(std::span<const u8> bytes) override;
    Result<> sync() override;
    Result<> close() override;
    Result<> rename(const std::string& from, const std::string& to) override;
    Result<> remove(const std::string& name) override;
    Result<> sync_folder() override;

private:
    struct File {
        Bytes bytes;
        bool synced = false;
    };
    using Folder = std::map<std::string, i32>;  // to indices of `files_`

    // A change to the folder, which happens whole or not at all. Either name may be empty.
    struct Relink {
        std::string from;
        std::string to;
        i32 file = 0;

        void apply(Folder& folder) const;
    };

    Result<> step();
    bool has_stopped() const { return faults_.stop_at != never && steps_ > faults_.stop_at; }
    void relink(Relink change);

    std::vector<File> files_;
    Folder folder_;
    Folder lasting_folder_;
    std::vector<Relink> unsynced_;
    std::optional<i32> open_;
    bool entered_ = false;
    Faults faults_;
    i32 steps_ = 0;
};

}  // namespace hs::test
