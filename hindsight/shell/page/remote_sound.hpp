// The mixer in two halves: a `Conductor` in the page, and a `Soundboard` in the worklet.
#pragma once

#include "hindsight/audio/conductor.hpp"

namespace hs {

class RemoteSound {
public:
    explicit RemoteSound(const Assets& assets);

    // Posts all that the conductor has been asked for since the last time.
    void send();

    // Gives the reason once, if sound cannot be had.
    std::optional<std::string> take_loss();

    // Null until sound is playing, so that nothing piles up to be heard all at once.
    Conductor* conductor();
    static Result<std::string> device();

private:
    Conductor conductor_;
    bool loss_reported_ = false;
};

// The worklet's whole job.
Result<> perform_in_worklet(std::span<const u8> pack);

}  // namespace hs
