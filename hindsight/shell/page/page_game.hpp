// A game in a web page: a cabinet with the browser's sound, storage and files. It looks after what
// only a page suffers: blocked storage, a lost context, and being closed without notice.
#pragma once

#include "hindsight/shell/cabinet.hpp"
#include "hindsight/shell/page/remote_sound.hpp"

namespace hs {

// It never moves, because the cabinet's services point into it.
class PageGame {
public:
    explicit PageGame(std::unique_ptr<Bundle> bundle)
        : bundle_(std::move(bundle)), sound_(bundle_->assets) {}

    Result<> open();
    bool frame(double seconds);

    Cabinet& cabinet() { return *cabinet_; }

private:
    Services services();
    void save_if_just_hidden();
    void offer_new_saves();

    std::unique_ptr<Bundle> bundle_;
    RemoteSound sound_;
    std::unique_ptr<Cabinet> cabinet_;
    bool saves_last_ = true;
    bool was_hidden_ = false;
    std::array<std::pair<i64, i64>, Host::slot_count> offered_{};  // each save's time and ticks
};

}  // namespace hs
